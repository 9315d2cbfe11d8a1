// The part of a class that only its teacher can read (K2).
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import {
  bytesToHex,
  bytesToUtf8,
  hexToBytes,
  managedNonce,
  utf8ToBytes,
} from '@noble/ciphers/utils.js';
import { RoomError } from '../room/api.js';
import { listSecretOf } from './key.js';

const FORMAT = 1;
/** A list is padded to a multiple of this many bytes, so its length does not give a name's away. */
const BLOCK = 4096;
const SPACE = 0x20;

export interface ListedPupil {
  readonly number: number;
  readonly name: string;
  /** Here so that it can be printed again. The server keeps only its hash. */
  readonly pass: string;
  /** The tag of the language of their pass and sheet for home. A later version may know more tags. */
  readonly language?: string;
}

export interface ClassList {
  /** Empty if she gave none. */
  readonly title: string;
  readonly pupils: readonly ListedPupil[];
}

const cipher = managedNonce(xchacha20poly1305);

/** As hexadecimal digits, under a fresh nonce. */
export function encryptList({ title, pupils }: ClassList, key: string): string {
  const listed = pupils.map(({ number, name, pass, language }) => ({
    number,
    name,
    pass,
    language,
  }));
  const json = utf8ToBytes(JSON.stringify({ format: FORMAT, title, pupils: listed }));
  const padded = new Uint8Array(Math.ceil(json.length / BLOCK) * BLOCK).fill(SPACE);
  padded.set(json);
  return bytesToHex(cipher(listSecretOf(key)).encrypt(padded));
}

export function decryptList(encrypted: string, key: string): ClassList {
  let list: ClassList & { format: number };
  try {
    const bytes = cipher(listSecretOf(key)).decrypt(hexToBytes(encrypted));
    list = JSON.parse(bytesToUtf8(bytes)) as typeof list;
  } catch {
    throw new RoomError({ reason: 'list-damaged' });
  }
  if (list.format > FORMAT) throw new RoomError({ reason: 'outdated' });
  return { title: list.title, pupils: list.pupils };
}
