import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { TestServer } from '../support/server.js';

/** The commits of the pinned releases, oldest first. Each has a folder in `fixtures/`. */
export const RELEASES = ['03361cf', '6d82fa2'];

/** `name` begins with the release's folder. */
export const fixturePath = (name: string) =>
  fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export const fixture = (name: string) => JSON.parse(readFileSync(fixturePath(name), 'utf8'));

/** Today's server, on a copy of a release's data folder. */
export async function serveReleaseData(release: string): Promise<TestServer> {
  const server = new TestServer({});
  cpSync(fixturePath(`${release}/sqlite`), server.data, { recursive: true });
  await server.start();
  return server;
}
