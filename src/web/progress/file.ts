import * as z from 'zod/mini';
import { LEVELS } from '../../cards/card.js';
import { decodeText } from '../../cards/encoding.js';
import { checksum } from '../../cards/random.js';
import { SET_NAMES } from '../../rules/kumi.js';
import type { Progress } from './progress.js';

const KIND = 'color-stack-match progress';
const FORMAT = 1;
const OPENING = JSON.stringify({ kind: KIND });

/** Several times the largest file that the game writes. */
export const MAX_FILE_BYTES = 4_000_000;

export type FileFault = 'not-progress' | 'damaged' | 'too-large' | 'newer';

const whole = (most: number): z.ZodMiniInt => z.int().check(z.gte(0), z.lte(most));
const count = whole(1e9);
/** Up to the last date that a `Date` can hold. */
const milliseconds = whole(8.64e15);
const SET = `(${SET_NAMES.join('|')})`;
const key = (form: string): z.ZodMiniString => z.string().check(z.regex(RegExp(`^${form}$`)));

const progressSchema: z.ZodMiniType<Progress> = z.strictObject({
  tallies: z.record(
    key('[0-9a-z]{10}'),
    z.strictObject({
      solves: count,
      wrongCalls: count,
      roundsWon: count,
      roundsLost: count,
      matchesWon: count,
      matchesLost: count,
    }),
  ),
  timings: z.array(
    z.strictObject({
      at: milliseconds,
      set: z.enum(SET_NAMES),
      level: z.enum(LEVELS),
      time: milliseconds,
    }),
  ),
  fastest: z.record(key(`${SET} (${LEVELS.join('|')})`), milliseconds),
  cards: z.record(
    key(`${SET} [MCYVGO./]{1,41}`),
    z.strictObject({
      at: milliseconds,
      time: z.nullable(milliseconds),
      stars: z.literal([1, 2, 3]),
    }),
  ),
  dailies: z.record(
    key(`${SET} -?\\d{1,8}`),
    z.strictObject({
      at: milliseconds,
      time: milliseconds,
      wrongCalls: count,
      hinted: z.boolean(),
    }),
  ),
  sprints: z.record(key(SET), count),
});

const envelopeSchema = z.looseObject({ kind: z.literal(KIND), format: z.int() });

export function formatProgressFile(progress: Progress): string {
  const file = { kind: KIND, format: FORMAT, checksum: checksumOf(progress), progress };
  return `${JSON.stringify(file)}\n`;
}

/** Gives all of a file's progress, or the reason to take none of it. */
export function parseProgressFile(bytes: Uint8Array): Progress | FileFault {
  if (bytes.length > MAX_FILE_BYTES) return 'too-large';
  const text = decodeText(bytes).trim();
  const { data: file } = envelopeSchema.safeParse(parseJson(text));
  if (!file) return text.includes(KIND) || OPENING.startsWith(text) ? 'damaged' : 'not-progress';
  if (file.format > FORMAT) return 'newer';
  const { data: progress } = progressSchema.safeParse(file.progress);
  const sound = progress && file.format === FORMAT && file.checksum === checksumOf(progress);
  return sound ? progress : 'damaged';
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Finds a changed digit, which no schema can. An editor may indent the file or sort its keys. */
export function checksumOf(progress: Progress): number {
  const sorted = JSON.stringify(progress, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  );
  return checksum(sorted);
}
