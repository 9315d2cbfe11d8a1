// A class's key, and the two secrets that come from it (K2). The libraries stand in for
// `crypto.subtle`, which is missing on plain HTTP.
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const FORMAT = '1';
const SECRET_BYTES = 16;
const CHECK_DIGITS = 4;
const LENGTH = FORMAT.length + 2 * SECRET_BYTES + CHECK_DIGITS;

export type KeyFault = 'key-cut' | 'key-mistyped' | 'key-newer';

/** Hexadecimal digits: the format, 128 random bits, and a check of those. */
export function newKey(): string {
  const head = FORMAT + bytesToHex(randomBytes(SECRET_BYTES));
  return head + checkOf(head);
}

/** The key at the start of a text, in either case, whatever a sentence has stuck to its end. */
export function readKey(text: string): { key: string } | { fault: KeyFault } {
  const key = text.slice(0, LENGTH).toLowerCase();
  if (key.length < LENGTH) return { fault: 'key-cut' };
  if (checkOf(key.slice(0, -CHECK_DIGITS)) !== key.slice(-CHECK_DIGITS)) {
    return { fault: 'key-mistyped' };
  }
  return key.startsWith(FORMAT) ? { key } : { fault: 'key-newer' };
}

/** What the server is shown. Neither the key nor the list's secret can be had from it. */
export function proofOf(key: string): string {
  return bytesToHex(derived(key, 'kumi class proof'));
}

/** Never leaves the browser. */
export function listSecretOf(key: string): Uint8Array {
  return derived(key, 'kumi class list');
}

function derived(key: string, purpose: string): Uint8Array {
  return hkdf(sha256, utf8ToBytes(key), undefined, utf8ToBytes(purpose), 32);
}

function checkOf(head: string): string {
  return bytesToHex(sha256(utf8ToBytes(head))).slice(0, CHECK_DIGITS);
}
