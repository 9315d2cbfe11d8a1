import { createRequire } from 'node:module';
import type Sqlite from 'libsql';

export type Connection = Sqlite.Database;

/** Opens an SQLite file, which is made if need be. */
export function connect(file: string, pragmas: readonly string[]): Connection {
  const connection = new (loadLibrary())(file);
  try {
    for (const pragma of pragmas) connection.exec(`PRAGMA ${pragma}`);
  } catch (error) {
    connection.close();
    throw error;
  }
  return connection;
}

export function isDamage(error: unknown): boolean {
  const { message } = error as Error;
  return /disk image is malformed|file is not a database/.test(message);
}

/** Node 20 reports a CommonJS module that fails under `import` twice, and once uncaught. */
function loadLibrary(): typeof Sqlite {
  try {
    return createRequire(import.meta.url)('libsql') as typeof Sqlite;
  } catch (cause) {
    const { platform, arch } = process;
    const remedy =
      platform === 'win32' && arch === 'arm64'
        ? "install Node's x64 version, which Windows also runs on Arm, and then the game again"
        : 'install the game again with this Node, and with optional dependencies';
    throw new Error(`SQLite is not installed for ${platform} on ${arch}: ${remedy}`, { cause });
  }
}
