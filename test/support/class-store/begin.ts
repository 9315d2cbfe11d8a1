import type { Database } from '../../../src/server/store/store.js';
import { serveClasses } from '../class-server.js';
import { makeClass, setHomework } from '../class.js';

/** A class of three with one homework. */
export async function begin(database: Database) {
  const server = await serveClasses(database);
  const made = await makeClass(server.url);
  return { ...server, made, proof: made.proof, homework: await setHomework(made) };
}
