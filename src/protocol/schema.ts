// The only file here that loads zod: the others take just its types, and cost the page nothing.
import * as z from 'zod/mini';
import { LEVELS } from '../cards/card.js';
import { DECK_LIMITS } from '../cards/deck-fault.js';
import { BOT_LEVELS, LOCK_SECONDS, MAX_SEATS } from '../match/setup.js';
import { SET_NAMES } from '../rules/kumi.js';
import { MAX_DECK_CARDS } from './http.js';
import { MAX_CARDS_TO_WIN, REACTIONS } from './room.js';

export const MAX_LAYOUT_LENGTH = 100;

const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
const upTo = (most: number): z.ZodMiniInt => z.int().check(z.minimum(1), z.maximum(most));

const nothing = z.object({});
const round = z.int();
const seat = upTo(MAX_SEATS);
const layout = text(MAX_LAYOUT_LENGTH);
const set = z.enum(SET_NAMES);

/** The payload of each message that a client may send. Unknown fields are dropped. */
export const MESSAGES = {
  move: z.object({ round, layout }),
  call: z.object({ round, layout, t: z.optional(z.unknown()) }),
  turn: z.object({ round }),
  'give-up': z.object({ round }),
  skip: z.object({ round }),
  rematch: nothing,
  react: z.object({ reaction: z.enum(REACTIONS) }),
  name: z.object({ name: z.nullable(z.string()) }),
  sit: nothing,
  leave: nothing,
  records: nothing,

  start: nothing,
  pause: nothing,
  resume: nothing,
  'to-lobby': nothing,
  settings: z.partial(
    z.object({
      set,
      level: z.enum([...LEVELS, 'mixed']),
      cardsToWin: upTo(MAX_CARDS_TO_WIN),
      showCloths: z.boolean(),
    }),
  ),
  'drop-deck': nothing,
  'add-bot': z.object({ level: z.enum(BOT_LEVELS) }),
  handicap: z.object({
    seat,
    handicap: z.partial(
      z.object({ outlines: z.boolean(), forgive: z.boolean(), lock: z.literal(LOCK_SECONDS) }),
    ),
  }),
  remove: z.object({ seat }),
  'hand-over': z.object({ seat }),
};

const protocol = z.int();
const code = text(64);
const secret = z.string().check(z.regex(/^[\w-]{22}$/));
const name = z.nullish(z.string());
// A deck file counts code points, and each may take two units.
const label = z.nullish(text(2 * DECK_LIMITS.text));

export const CREATE = z.object({ protocol, name });

export const JOIN = z.union([
  z.object({ protocol, code, secret: z.nullish(secret), name }),
  z.object({ protocol, watch: text(64) }),
]);

export const DECK = z.object({
  protocol,
  code,
  secret,
  title: label,
  set,
  cards: z.array(z.object({ name: label, pattern: text(100) })).check(z.maxLength(MAX_DECK_CARDS)),
});
