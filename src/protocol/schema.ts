// The only file here that loads zod: the others take just its types, and cost the page nothing.
import * as z from 'zod/mini';
import { CARD_IDEAS, CARD_KINDS, LEVELS } from '../cards/card.js';
import { DECK_LIMITS } from '../cards/deck-fault.js';
import { IDEAS } from '../cards/ideas.js';
import { LAST_PARTY_SEAT, PARTY_LIMITS, SCORINGS } from '../match/party.js';
import { PACE_LIMITS } from '../match/pace.js';
import { BOT_LEVELS, LOCK_SECONDS } from '../match/setup.js';
import { SET_NAMES } from '../rules/kumi.js';
import { FACE_IDS, SEAT_COLOUR_IDS } from './face.js';
import { NAMINGS, WINDOWS } from './party.js';
import { MAX_PASSES } from './pass.js';
import { MAX_CARDS_TO_WIN, MAX_DECK_CARDS, REACTIONS } from './room.js';
import { MAX_HELD_PLAYERS } from './report.js';

const MAX_LAYOUT_LENGTH = 100;

const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
const within = ({ min, max }: { min: number; max: number }): z.ZodMiniInt =>
  z.int().check(z.minimum(min), z.maximum(max));
const upTo = (max: number): z.ZodMiniInt => within({ min: 1, max });

const nothing = z.object({});
const round = z.int();
const seat = upTo(LAST_PARTY_SEAT);
const layout = text(MAX_LAYOUT_LENGTH);
const set = z.enum(SET_NAMES);
const look = z.object({ face: z.enum(FACE_IDS), colour: z.enum(SEAT_COLOUR_IDS) });
const handicap = { outlines: z.boolean(), forgive: z.boolean(), lock: z.literal(LOCK_SECONDS) };

/** For the schemas of a class's requests, which are in src/server/classes. */
export const FIELDS = { text, within, layout, set, look, handicap };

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
  look,
  'seat-link': z.object({ seat: z.optional(seat) }),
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
      fresh: z.boolean(),
      cardsToWin: upTo(MAX_CARDS_TO_WIN),
      showCloths: z.boolean(),
      waitForAll: z.boolean(),
      locked: z.boolean(),
      kind: z.nullable(z.enum(CARD_KINDS)),
      idea: z.nullable(z.enum(CARD_IDEAS)),
      cards: within(PARTY_LIMITS.cards),
      timeLimit: z.nullable(within(PARTY_LIMITS.timeLimit)),
      autoTurn: z.boolean(),
      scoring: z.enum(SCORINGS),
      rising: z.boolean(),
      teams: within(PARTY_LIMITS.teams),
      names: z.enum(NAMINGS),
      hostPlays: z.boolean(),
    }),
  ),
  'drop-deck': nothing,
  'add-bot': z.object({ level: z.enum(BOT_LEVELS) }),
  handicap: z.object({ seat, handicap: z.partial(z.object(handicap)) }),
  'adjust-handicap': z.object({
    seat,
    change: z.partial(z.object({ ...handicap, lock: z.nullable(handicap.lock) })),
  }),
  remove: z.object({ seat, keepOut: z.optional(z.boolean()) }),
  'let-back': z.object({ id: text(64) }),
  'hand-over': z.object({ seat }),

  'make-party': nothing,
  finish: nothing,
  rename: z.object({ seat, name: z.nullable(z.string()) }),
  team: z.object({ seat, team: upTo(PARTY_LIMITS.teams.max) }),
  'desk-link': nothing,
  'desk-unlink': nothing,
};

const protocol = z.int();
const code = text(64);
const secret = z.string().check(z.regex(/^[\w-]{22}$/));
const batch = z.optional(z.boolean());
const name = z.nullish(z.string());
// A deck file counts code points, and each may take two units.
const label = z.nullish(text(2 * DECK_LIMITS.text));

export const CREATE = z.object({
  protocol,
  name,
  look: z.nullish(look),
  party: z.optional(z.boolean()),
});

const pace = z.number().check(z.minimum(PACE_LIMITS.min), z.maximum(PACE_LIMITS.max));
const rival = z.object({ bot: z.enum(BOT_LEVELS), pace: z.optional(pace) });

export const RACE = z.object({ protocol, look: z.nullish(look), rival: z.nullish(rival) });

export const JOIN = z.union([
  z.object({
    protocol,
    code,
    secret: z.nullish(secret),
    name,
    look: z.nullish(look),
    transfer: z.nullish(text(64)),
    passes: z.optional(z.array(text(64)).check(z.maxLength(MAX_PASSES))),
    openedAt: z.optional(z.number()),
    retry: z.optional(z.boolean()),
    batch,
    as: z.optional(z.enum(WINDOWS)),
  }),
  z.object({ protocol, watch: text(64), batch }),
]);

export const LEAVE = z.object({ protocol, code, secret });

/** With `report`, the room is erased only if that is still the id of its report. */
export const ERASE = z.object({ protocol, code, secret, report: z.optional(text(64)) });

export const REPORT = z.object({
  code,
  secret: z.nullish(text(64)),
  format: z.optional(z.enum(['csv', 'json', 'update'])),
  held: z.optional(
    z.object({
      id: text(64),
      cards: z.int().check(z.gte(0)),
      players: z.array(z.int()).check(z.maxLength(MAX_HELD_PLAYERS)),
    }),
  ),
});

export const LESSON = z.object({ protocol, code, secret, idea: z.enum(IDEAS) });

export const DECK = z.object({
  protocol,
  code,
  secret,
  title: label,
  set,
  fill: z.optional(z.boolean()),
  cards: z
    .array(z.object({ name: label, pattern: text(100), builtIn: z.optional(z.boolean()) }))
    .check(z.maxLength(MAX_DECK_CARDS)),
});
