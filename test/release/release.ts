import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { TestServer } from '../support/server.js';

export const fixturePath = (name: string) =>
  fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export const fixture = (name: string) => JSON.parse(readFileSync(fixturePath(name), 'utf8'));

/** Or the sweep would delete the frozen rooms as idle. */
export const KEEP_ROOMS = { KUMI_IDLE_HOURS: '100000' };

/** Today's server, on a copy of the release's data folder. */
export async function serveReleaseData(): Promise<TestServer> {
  const server = new TestServer({ env: KEEP_ROOMS });
  cpSync(fixturePath('sqlite'), server.data, { recursive: true });
  await server.start();
  return server;
}
