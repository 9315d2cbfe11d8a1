import { dealCards } from '../cards/deal.js';
import { shuffle } from '../cards/random.js';
import { cardsNeeded, MIN_SEATS, type BotLevel, type Handicap } from '../match/setup.js';
import type { Objection } from '../protocol/message.js';
import type { Settings } from '../protocol/room.js';
import type { OwnDeck } from './deck.js';
import { vacancy } from './door.js';
import type { Room } from './room.js';
import { amended, memberAt, seated, type Roster } from './roster.js';
import { newSecret, secureRandom } from './secret.js';
import type { Change } from './store.js';

type Answer = Promise<Objection | null>;

/** More than any match can use up. The rest of a large deck would only swell the log. */
const MAX_DEALT = 60;

export async function change(room: Room, what: Change): Answer {
  await room.table.save(what);
  room.noteChange();
  return null;
}

/** Starts a match, or a rematch. Presses that come after the first change nothing. */
export async function start(room: Room, turner: number): Answer {
  const { table, audience, services } = room;
  if (table.inMatch) return null;
  const { members, settings } = table.roster;
  if (members.length < MIN_SEATS) return { reason: 'too-few-players' };
  const cards = table.deck
    ? shuffle(table.deck.cards, secureRandom)
    : await dealCards(settings.set, settings.level, secureRandom);
  const shortage = shortageOf(cards.length, table.roster);
  if (shortage) return shortage;

  const now = room.now();
  const setup = {
    set: settings.set,
    seats: members.map(({ seat, bot, handicap }) => ({ seat, bot, handicap })),
    deck: cards.slice(0, MAX_DEALT),
    cardsToWin: settings.cardsToWin,
    turner,
    firstRound: table.nextRound,
    allowance: services.config.allowance,
    seed: newSecret(),
  };
  await table.start(setup, now);
  for (const { seat } of members) {
    if (!audience.present.includes(seat)) await room.play({ type: 'disconnect', seat }, now);
  }
  services.metrics.matches.inc();
  room.noteChange();
  return null;
}

function shortageOf(cards: number, { members, settings }: Roster): Objection | null {
  const needed = cardsNeeded(Math.max(MIN_SEATS, members.length), settings.cardsToWin);
  return cards < needed ? { reason: 'too-few-cards', needed } : null;
}

export async function choose(room: Room, chosen: Partial<Settings>): Answer {
  const { roster, inMatch } = room.table;
  const was = roster.settings;
  const { set = was.set, level = was.level, cardsToWin = was.cardsToWin } = chosen;
  if (inMatch && (set !== was.set || level !== was.level || cardsToWin !== was.cardsToWin)) {
    return { reason: 'in-match' };
  }
  const settings = { set, level, cardsToWin, showCloths: chosen.showCloths ?? was.showCloths };
  // An own deck's cards can be built with its own set only.
  return change(room, { roster: { ...roster, settings }, ...(set !== was.set && { deck: null }) });
}

export async function bringDeck(room: Room, deck: OwnDeck | null): Answer {
  const { roster, inMatch } = room.table;
  if (inMatch) return { reason: 'in-match' };
  if (!deck) return change(room, { deck });
  const settings = { ...roster.settings, set: deck.set };
  return (
    shortageOf(deck.cards.length, roster) ?? change(room, { deck, roster: { ...roster, settings } })
  );
}

export async function addBot(room: Room, bot: BotLevel): Answer {
  const seat = vacancy(room);
  if (room.table.inMatch) return { reason: 'in-match' };
  if (seat === undefined) return { reason: 'no-free-seat' };
  return change(room, { roster: seated(room.table.roster, { seat, bot, name: null, hash: null }) });
}

export async function setHandicap(room: Room, seat: number, handicap: Handicap): Answer {
  const { roster, inMatch } = room.table;
  if (inMatch) return { reason: 'in-match' };
  if (memberAt(roster, seat)?.bot !== null) return { reason: 'no-such-player' };
  return change(room, { roster: amended(roster, seat, { handicap }) });
}

export async function handOver(room: Room, seat: number): Answer {
  if (!room.audience.present.includes(seat)) return { reason: 'no-such-player' };
  return change(room, { roster: { ...room.table.roster, host: seat } });
}
