import { dealFrom, settled } from '../../cards/deal.js';
import { PARTY_LIMITS } from '../../match/party.js';
import {
  cardsNeeded,
  MIN_SEATS,
  type BotLevel,
  type Handicap,
  type MatchSetup,
} from '../../match/setup.js';
import type { ClientMessage, RoomRefusal } from '../../protocol/message.js';
import { PARTY_DEFAULTS } from '../../protocol/party.js';
import type { Settings } from '../../protocol/room.js';
import { newSecret, secureRandom } from '../base/secret.js';
import type { OwnDeck } from '../store/shapes.js';
import { chooseForParty } from './party.js';
import type { Answer, Room } from './room.js';
import { amended, freeSeat, memberAt, seated, type Roster } from './roster.js';

/** More than any match can use up. The rest of a large deck would only swell the log. */
const MAX_DEALT = 60;

/** The settings that a match is started with. The others may change while it is played. */
const FIXED = [
  'set',
  'level',
  'fresh',
  'kind',
  'cardsToWin',
  'waitForAll',
  'cards',
  'scoring',
  'rising',
  'teams',
  'hostPlays',
] as const;

/** Starts a match, or a rematch. Presses that come after the first change nothing. */
export async function start(room: Room, turner: number): Answer {
  const { state } = room;
  if (state.inMatch) return null;
  const { members, settings } = state.roster;
  if (members.length < MIN_SEATS) return { reason: 'too-few-players' };
  const needed = cardsNeeded(members.length, settings.cardsToWin);
  const source = settled({ ...settings, deck: state.deck?.cards });
  // An own deck is filled up only for a kind of card, which not every card can be.
  const tooSmall = source.deck && !source.kind && shortageOf(source.deck.length, state.roster);
  if (tooSmall) return tooSmall;
  const cards = await dealFrom(source, secureRandom, source.fresh || source.kind ? needed : 0);
  return (
    shortageOf(cards.length, state.roster) ??
    begin(room, {
      set: source.set,
      seats: members.map(({ seat, bot, pace, handicap }) => ({ seat, bot, pace, handicap })),
      deck: cards.slice(0, MAX_DEALT),
      turner,
      ...(room.quick && { way: 'quick' as const }),
      ...(settings.waitForAll && { waitForAll: true }),
    })
  );
}

/** Starts a match of any ruleset, with cards that are already dealt. */
export async function begin(
  room: Room,
  dealt: Omit<MatchSetup, 'cardsToWin' | 'firstRound' | 'allowance' | 'seed'>,
): Answer {
  const { state, connections, services } = room;
  const now = room.now();
  const setup = {
    ...dealt,
    cardsToWin: state.roster.settings.cardsToWin,
    firstRound: state.nextRound,
    allowance: services.config.allowance,
    seed: newSecret(),
  };
  await state.start(setup, now);
  const present = new Set(connections.present);
  for (const { seat } of setup.seats) {
    if (!present.has(seat)) await room.play({ type: 'disconnect', seat }, now);
  }
  services.metrics.matches.inc();
  room.noteChange();
  return null;
}

function shortageOf(cards: number, { members, settings, party }: Roster): RoomRefusal | null {
  const needed = party
    ? PARTY_LIMITS.cards.min
    : cardsNeeded(Math.max(MIN_SEATS, members.length), settings.cardsToWin);
  return cards < needed ? { reason: 'too-few-cards', needed } : null;
}

export async function choose(room: Room, chosen: Partial<Settings>): Answer {
  const { roster, inMatch } = room.state;
  const was = roster.settings;
  const applies = ([key]: [string, unknown]): boolean => roster.party ?? !(key in PARTY_DEFAULTS);
  const settings = {
    ...was,
    ...Object.fromEntries(Object.entries(definedIn(chosen)).filter(applies)),
  };
  // A setting that is absent is off.
  if (inMatch && FIXED.some((key) => (settings[key] ?? false) !== (was[key] ?? false))) {
    return { reason: 'in-match' };
  }
  if (roster.party) return chooseForParty(room, settings);
  return changeSettings(room, { ...roster, settings });
}

/** An own deck's cards can be built with its own set only, so it goes when the set changes. */
export function changeSettings(room: Room, roster: Roster): Answer {
  const isOtherSet = roster.settings.set !== room.state.roster.settings.set;
  return room.change({ roster, ...(isOtherSet && { deck: null }) });
}

/** Drops the fields whose value is `undefined`, which MessagePack can carry. */
function definedIn<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

export async function bringDeck(room: Room, deck: OwnDeck | null): Answer {
  const { roster, inMatch } = room.state;
  if (inMatch) return { reason: 'in-match' };
  if (!deck) return room.change({ deck });
  const settings = { ...roster.settings, set: deck.set };
  return (
    shortageOf(deck.cards.length, roster) ?? room.change({ deck, roster: { ...roster, settings } })
  );
}

export async function addBot(room: Room, bot: BotLevel): Answer {
  const seat = freeSeat(room.state.roster);
  if (room.state.inMatch) return { reason: 'in-match' };
  if (seat === undefined) return { reason: 'no-free-seat' };
  return room.change({ roster: seated(room.state.roster, { seat, bot, name: null, hash: null }) });
}

export async function setHandicap(room: Room, seat: number, handicap: Handicap): Answer {
  const { roster, inMatch } = room.state;
  if (inMatch && !roster.party) return { reason: 'in-match' };
  if (memberAt(roster, seat)?.bot !== null) return { reason: 'no-such-player' };
  const changed = amended(roster, seat, { handicap });
  if (!inMatch) return room.change({ roster: changed });
  await room.play({ type: 'handicap', seat, handicap }, room.now(), changed);
  return null;
}

/** Changes only the fields named, so that two quick changes do not overwrite each other. */
export function adjustHandicap(
  room: Room,
  { seat, change }: ClientMessage & { type: 'adjust-handicap' },
): Answer {
  const { lock, ...rest } = {
    ...memberAt(room.state.roster, seat)?.handicap,
    ...definedIn(change),
  };
  return setHandicap(room, seat, { ...rest, ...(lock && { lock }) });
}

export async function toLobby(room: Room): Promise<null> {
  const { state } = room;
  if (state.game) await state.toLobby(state.inMatch ? { reason: 'host' } : null);
  room.noteChange();
  return null;
}

export async function handOver(room: Room, seat: number): Answer {
  if (!room.connections.present.includes(seat)) return { reason: 'no-such-player' };
  return room.change({ roster: { ...room.state.roster, host: seat } });
}
