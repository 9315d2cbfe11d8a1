import * as z from 'zod/mini';
import { CARD_KINDS, LEVELS } from '../../../cards/card.js';
import { DAILY_NAMES } from '../../../cards/daily.js';
import { DECK_LIMITS } from '../../../cards/deck-fault.js';
import { CHAPTER_NAMES } from '../../../cards/journey.js';
import { CARDS_TO_WIN } from '../../../match/setup.js';
import type { Report } from '../../../protocol/report.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import { parsePattern, type Pattern } from '../../../rules/pattern.js';
import type { StoredDeck } from '../decks/shapes.js';
import { checksumOf, readJsonFile } from '../../platform/json-file.js';
import { playerSchema, type FilePlayer } from './player-schema.js';
import { FRESH, NO_PROGRESS, type Progress } from './progress.js';
import { reportSchema } from '../reports/schema.js';
import { swapsSchema } from './swaps-schema.js';

const KIND = 'color-stack-match progress';
const FORMAT = 3;

/** Progress and decks take up to 15 MB, and the largest party's report about 30. */
export const MAX_FILE_BYTES = 50_000_000;
const MOST_DECKS = 1000;
export const MOST_REPORTS = 1000;

export interface Contents {
  readonly progress: Progress;
  readonly decks: readonly StoredDeck[];
  readonly reports: readonly Report[];
  readonly player?: FilePlayer | undefined;
}

export type FileFault = 'not-progress' | 'not-unicode' | 'damaged' | 'too-large' | 'newer';

const whole = (most: number): z.ZodMiniInt => z.int().check(z.gte(0), z.lte(most));
const count = whole(1e9);
/** Up to the last date that a `Date` can hold. */
const milliseconds = whole(8.64e15);
const SET = `(${SET_NAMES.join('|')})`;
const key = (form: string): z.ZodMiniString => z.string().check(z.regex(RegExp(`^${form}$`)));

const pattern = z.custom<Pattern>(isPattern);

const progressSchema = z.strictObject({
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
    key(`${SET} [MCYVGO./]{1,41}( (${CARD_KINDS.join('|')}))?(${FRESH})?`),
    z.strictObject({
      at: milliseconds,
      time: z.nullable(milliseconds),
      stars: z.literal([1, 2, 3]),
    }),
  ),
  dailies: z.record(
    key(`(${DAILY_NAMES.join('|')}) -?\\d{1,8}( late)?`),
    z.strictObject({
      at: milliseconds,
      time: milliseconds,
      wrongCalls: count,
      hinted: z.boolean(),
    }),
  ),
  sprints: z.record(key(SET), count),
  latest: z.optional(
    z.array(
      z.strictObject({
        at: milliseconds,
        set: z.enum(SET_NAMES),
        pattern,
        kind: z.optional(z.enum(CARD_KINDS)),
        time: milliseconds,
      }),
    ),
  ),
  races: z.optional(z.record(key(`(${CHAPTER_NAMES.join('|')})`), whole(CARDS_TO_WIN))),
  swaps: z.optional(swapsSchema),
});

const id = key('\\w{1,32}');
const label = z.string().check(z.minLength(1), z.maxLength(2 * DECK_LIMITS.text));

const deckSchema = z.strictObject({
  id,
  title: label,
  set: z.enum(SET_NAMES),
  cards: z.array(
    z.strictObject({
      id,
      name: z.nullable(label),
      pattern,
      level: z.nullable(z.enum(LEVELS)),
    }),
  ),
});

const contentsSchema = z.object({
  progress: progressSchema,
  decks: z.array(deckSchema),
  reports: z.array(reportSchema),
  player: z.optional(playerSchema),
});

export function formatProgressFile(
  progress: Progress,
  decks: readonly StoredDeck[] = [],
  reports: readonly Report[] = [],
  player?: FilePlayer,
): string {
  // As it will be read back: a field that is undefined is not written.
  const about = player && { player: JSON.parse(JSON.stringify(player)) as FilePlayer };
  const contents = { progress, decks, reports, ...about };
  const file = { kind: KIND, format: FORMAT, checksum: checksumOf(contents), ...contents };
  return `${JSON.stringify(file)}\n`;
}

/** Gives all that a file holds, or the reason to take none of it. */
export function parseProgressFile(bytes: Uint8Array): Contents | FileFault {
  if (bytes.length > MAX_FILE_BYTES) return 'too-large';
  const file = readJsonFile(bytes, KIND, FORMAT);
  if (typeof file === 'string') return file === 'other-kind' ? 'not-progress' : file;
  if (Array.isArray(file.decks) && file.decks.length > MOST_DECKS) return 'too-large';
  if (Array.isArray(file.reports) && file.reports.length > MOST_REPORTS) return 'too-large';
  const { format } = file;
  // Format 2 has no reports. Format 1 has no decks, races or latest cards either.
  const lacking = {
    ...(format < 3 && { reports: [], player: undefined }),
    ...(format < 2 && { decks: [] }),
  };
  const { data } = contentsSchema.safeParse({ ...file, ...lacking });
  if (!data) return 'damaged';
  const { progress, decks } = data;
  const summed = [progress, { progress, decks }, data][format - 1];
  const sound = summed && file.checksum === checksumOf(summed);
  return sound ? { ...data, progress: { ...NO_PROGRESS, ...progress } } : 'damaged';
}

function isPattern(text: unknown): boolean {
  try {
    return typeof text === 'string' && parsePattern(text) === text;
  } catch {
    return false;
  }
}
