import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '../../protocol/code.js';

export const SECRET_LENGTH = 22;

/** 128 random bits in 22 characters that are safe in a URL. */
export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

/** Only hashes are kept and compared, so neither the store nor a timing gives a secret away. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () =>
    CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length)),
  ).join('');
}

/** Where rooms get what cannot be foreseen. A simulation brings a seeded one. */
export interface Chance {
  /** From 0 up to 1, for shuffling. */
  readonly random: () => number;
  readonly secret: () => string;
}

/** A seeded generator's state could be worked out from the cards already seen. */
export const secureChance: Chance = {
  random: () => randomInt(2 ** 32) / 2 ** 32,
  secret: newSecret,
};
