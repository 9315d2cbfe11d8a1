import { Option } from 'commander';
import { createReadStream } from 'node:fs';
import { DECK_LIMITS } from '../cards/deck-fault.js';
import { SET_NAMES } from '../rules/kumi.js';
import { decode } from '../text/decode.js';
import { UsageError } from './usage-error.js';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

export function setOption(description = 'the set of Kumi'): Option {
  return new Option('--set <set>', description).choices(SET_NAMES);
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON');
}

export function nameOfInput(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** The bytes of a file, or of standard input for `-`. It stops at the limit of a deck file. */
export async function readInput(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > DECK_LIMITS.bytes) throw new Error(`it is over ${DECK_LIMITS.bytes / 1e6} MB`);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot read ${nameOfInput(path)}: ${REASONS[code] ?? message}`);
  }
  return Buffer.concat(chunks);
}

/** An argument as it was given, or standard input for `-`. */
export async function textOf(argument: string): Promise<string> {
  const text = argument === '-' ? decode(await readInput('-')) : argument;
  if (text === undefined) throw new UsageError('standard input is not UTF-8 text');
  return text;
}
