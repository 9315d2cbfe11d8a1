// What the files that the game exports have in common: JSON with a `kind`, a `format` and a checksum.
import * as z from 'zod/mini';
import { checksum } from '../../cards/random.js';
import { decode } from '../../text/decode.js';

export type JsonFileFault = 'other-kind' | 'not-unicode' | 'damaged' | 'newer';

/** The fields of a file of this kind, up to the format `newest`. They are not checked yet. */
export function readJsonFile(
  bytes: Uint8Array,
  kind: string,
  newest: number,
): (Record<string, unknown> & { format: number }) | JsonFileFault {
  const text = decode(bytes)?.trim();
  // UTF-16 with no byte-order mark passes for UTF-8 with a zero after every letter.
  if (text === undefined || text.slice(0, 2).includes('\0')) return 'not-unicode';
  const envelope = z.looseObject({ kind: z.literal(kind), format: z.int() });
  const { data: file } = envelope.safeParse(parseJson(text));
  if (file) return file.format > newest ? 'newer' : file;
  return text.includes(kind) || JSON.stringify({ kind }).startsWith(text)
    ? 'damaged'
    : 'other-kind';
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Finds a changed digit, which no schema can. An editor may indent, sort keys or split accents. */
export function checksumOf(part: object): number {
  const sorted = JSON.stringify(part, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : typeof value === 'string'
        ? value.normalize()
        : value,
  );
  return checksum(sorted);
}
