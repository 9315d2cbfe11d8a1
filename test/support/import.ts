import { FIRST_PLAYER } from '../../src/web/platform/owners.js';
import { importContents, openProgressFile } from '../../src/web/data/progress/import.js';

/** Imports a file into the first player's progress. */
export async function importProgress(file: Blob) {
  const contents = await openProgressFile(file);
  return typeof contents === 'string'
    ? { fault: contents }
    : importContents(contents, FIRST_PLAYER);
}
