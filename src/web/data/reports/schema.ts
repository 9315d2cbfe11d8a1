import * as z from 'zod/mini';
import { CARD_KINDS, LEVELS } from '../../../cards/card.js';
import { LAST_PARTY_SEAT, PARTY_LIMITS, SCORINGS } from '../../../match/party.js';
import { REPORT_FORMAT, type Report } from '../../../protocol/report.js';
import { isFaceOf } from '../../../rules/face.js';
import { VERDICTS } from '../../../rules/judge.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import { parseLayout } from '../../../rules/layout.js';
import { parsePattern } from '../../../rules/pattern.js';

const amount = z.number().check(z.gte(0), z.lte(8.64e15));
const upTo = (most: number): z.ZodMiniInt => z.int().check(z.gte(1), z.lte(most));
const text = z.string().check(z.maxLength(1000));
const step = { time: z.number(), layout: text };

/** Loose, since a later server may add fields to a report, which the page keeps as it is. */
const shape = z.looseObject({
  format: z.literal(REPORT_FORMAT),
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  at: z.nullable(amount),
  set: z.enum(SET_NAMES),
  scoring: z.enum(SCORINGS),
  class: z.optional(text),
  cards: z
    .array(
      z.looseObject({
        card: z.looseObject({
          name: z.nullable(text),
          pattern: text,
          level: z.enum(LEVELS),
          ownNumber: z.optional(z.int()),
          kind: z.optional(z.enum(CARD_KINDS)),
          face: z.optional(text),
        }),
        duration: amount,
      }),
    )
    .check(z.maxLength(PARTY_LIMITS.cards.max)),
  players: z.array(
    z.looseObject({
      seat: upTo(LAST_PARTY_SEAT),
      name: z.nullable(text),
      look: z.looseObject({ face: text, colour: text }),
      team: z.nullable(upTo(PARTY_LIMITS.teams.max)),
      removed: z.optional(z.literal(true)),
      pupil: z.optional(z.int()),
      points: amount,
      attempts: z.array(
        z.looseObject({
          result: z.enum(['correct', 'gave-up', 'unfinished', 'absent']),
          time: z.nullable(amount),
          points: amount,
          wrongCalls: z.array(z.looseObject({ ...step, verdict: z.enum(VERDICTS) })),
          trace: z.array(z.looseObject(step)),
        }),
      ),
    }),
  ),
});

/** A report from a file, which every screen can show. */
export const reportSchema = z.custom<Report>(
  (value) => shape.safeParse(value).success && isSound(value),
);

function isSound({ set, cards, players }: Report): boolean {
  try {
    for (const { wrongCalls, trace } of players.flatMap(({ attempts }) => attempts)) {
      for (const { layout } of [...wrongCalls, ...trace]) parseLayout(layout, set);
    }
    return (
      cards.every(
        ({ card: { pattern, face } }) =>
          parsePattern(pattern) === pattern && (!face || isFaceOf(face, pattern)),
      ) &&
      players.every(({ attempts }) => attempts.length === cards.length) &&
      new Set(players.map(({ seat }) => seat)).size === players.length
    );
  } catch {
    return false;
  }
}
