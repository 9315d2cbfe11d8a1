import { randomUUID } from 'node:crypto';
import { realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError } from './usage-error.js';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** Writes a whole file or nothing: after a failure, an older file of that name is as it was. */
export async function writeOutput(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.kumi-${randomUUID()}.tmp`);
  try {
    const old = await stat(target).catch(() => undefined);
    // A device or a pipe is written to, not replaced.
    if (old && !old.isFile()) await writeFile(target, bytes);
    else {
      await writeFile(draft, bytes, { mode: old?.mode });
      await rename(draft, target);
    }
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw cannotWrite(path, error);
  }
}

export function cannotWrite(path: string, error: unknown): UsageError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new UsageError(`cannot write ${path}: ${REASONS[code] ?? message}`);
}

export async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all(
    [a, b].map((path) => realpath(path).catch(() => undefined)),
  );
  return first !== undefined && first === second;
}
