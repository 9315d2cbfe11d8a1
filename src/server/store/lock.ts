import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { connect } from './libsql.js';

/**
 * Takes a data folder, which is made if need be, and gives a function that lets it go. The lock is
 * SQLite's, on a file that stays empty, so the system lifts it however the process ends.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    // The wait is for a server that is just ending.
    const lock = connect(resolve(folder, 'server.lock'), [
      'busy_timeout = 1000',
      'journal_mode = OFF',
    ]);
    lock.exec('BEGIN IMMEDIATE');
    return () => void lock.close();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw cause;
    throw new Error('another server is using that folder; stop it, or choose another with --data', {
      cause,
    });
  }
}
