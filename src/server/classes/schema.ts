// The shape of each request's body. Unknown fields are dropped.
import * as z from 'zod/mini';
import { CARD_KINDS, LEVELS } from '../../cards/card.js';
import { IDEAS } from '../../cards/ideas.js';
import { MAX_STEPS } from '../../match/trace.js';
import { CLASS_LIMITS } from '../../protocol/class.js';
import { RESULTS_AT_ONCE } from '../../protocol/class-requests.js';
import { PASS } from '../../protocol/pass.js';
import { FIELDS } from '../../protocol/schema.js';

/** The end of the year 9999. A later moment has no date to show. */
const LAST_MOMENT = 253_402_300_799_999;
const LAST_NUMBER = 1_000_000;
/** For lists whose real limit has a refusal of its own, or is met by thinning them. */
const GENEROUS = 1_000;

const { text, within, layout, set, look, handicap } = FIELDS;
/** The length comes first, since finding the faults of a long list of junk would take seconds. */
const atMost = <Item extends z.ZodMiniType>(
  most: number,
  item: Item,
): z.ZodMiniType<z.output<Item>[]> =>
  z.pipe(z.array(z.any()).check(z.maxLength(most)), z.array(item));

const proof = z.string().check(z.regex(/^[\da-f]{64}$/));
const pass = z.string().check(z.regex(PASS));
const list = text(CLASS_LIMITS.list).check(z.regex(/^[\da-f]+$/));
const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
const number = within({ min: 1, max: LAST_NUMBER });
const count = within({ min: 0, max: LAST_NUMBER });
const moment = within({ min: 0, max: LAST_MOMENT });
/** Taken on trust, and brought into range, so that no clock can have finished work refused. */
const time = z.number();

const numbers = atMost(CLASS_LIMITS.pupils, number);
const newPupils = atMost(
  GENEROUS,
  z.object({ number, look, handicap: z.optional(z.partial(z.object(handicap))), pass }),
);

const card = z.object({
  name: z.nullable(z.string()),
  pattern: text(100),
  ownNumber: z.optional(number),
  kind: z.optional(z.enum(CARD_KINDS)),
  face: z.optional(text(100)),
});

const homework = {
  id,
  topic: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('lesson'), idea: z.enum(IDEAS) }),
    z.object({ kind: z.literal('level'), level: z.enum([...LEVELS, 'mixed']) }),
    z.object({ kind: z.literal('own') }),
  ]),
  set,
  due: z.nullable(z.object({ date: z.iso.date(), at: moment })),
  cards: atMost(CLASS_LIMITS.cards.max, card).check(z.minLength(CLASS_LIMITS.cards.min)),
};

const step = z.object({ time, layout });
const played = { index: count, hints: count, duration: time };

const result = z.object({
  ...played,
  pupil: number,
  from: z.enum(['homework', 'party']),
  work: id,
  at: moment,
  set,
  card,
  result: z.enum(['correct', 'gave-up', 'unfinished']),
  time: z.nullable(time),
  wrongCalls: atMost(CLASS_LIMITS.calls, step),
  outlines: z.boolean(),
  late: z.boolean(),
  cloth: layout,
  // The right call may come after a full trace.
  trace: atMost(MAX_STEPS + 1, step),
});

export const TEACHER = z.object({ proof });
export const HOLDER = z.object({ pass });

export const BODIES = {
  create: z.object({ proof, list, pupils: newPupils, importing: z.optional(z.boolean()) }),
  open: TEACHER,
  edit: z.object({
    proof,
    version: z.int(),
    list,
    add: z.optional(newPupils),
    erase: z.optional(numbers),
    passes: z.optional(atMost(CLASS_LIMITS.pupils, z.object({ number, pass }))),
    nextProof: z.optional(proof),
  }),
  erase: TEACHER,
  assign: z.object({ proof, ...homework, pupils: z.optional(numbers.check(z.minLength(1))) }),
  withdraw: z.object({ proof, id }),
  record: z.object({ proof, pupil: number }),
  replay: z.object({ proof, pupil: number, work: id, index: count }),
  homework: TEACHER,
  export: z.object({ proof, pupil: number, from: count }),
  restore: z.object({
    proof,
    homework: z.optional(
      atMost(
        RESULTS_AT_ONCE,
        z.object({
          ...homework,
          setAt: moment,
          pupils: numbers,
          forAll: z.boolean(),
          withdrawn: z.boolean(),
        }),
      ),
    ),
    results: z.optional(atMost(RESULTS_AT_ONCE, result)),
    done: z.optional(z.boolean()),
  }),
  party: TEACHER,
  inbox: HOLDER,
  slips: z.object({
    pass,
    homework: id,
    index: count,
    hints: atMost(CLASS_LIMITS.calls, time),
    calls: atMost(CLASS_LIMITS.calls, z.extend(step, { age: time })),
  }),
  result: z.object({
    pass,
    ...played,
    homework: id,
    calls: atMost(GENEROUS, step),
    trace: atMost(GENEROUS, step),
    age: time,
  }),
};

export type RouteName = keyof typeof BODIES;
export type Body<Name extends RouteName> = z.output<(typeof BODIES)[Name]>;
export type GivenCard = z.output<typeof card>;
export type GivenResult = z.output<typeof result>;
