import {
  championOf,
  matchClock,
  peopleOf,
  phaseClock,
  seatOf,
  topCard,
  type Call,
  type Match,
  type Outcome,
  type Phase,
  type Round,
  type Seat,
} from './match.js';
import { MIN_SEATS, type MatchSetup } from './setup.js';

/** The version of a stored log of these events. */
export const LOG_FORMAT = 1;

export interface StartEvent {
  readonly type: 'started';
  readonly at: number;
  readonly setup: MatchSetup;
}

/** What can happen after the start. Plain JSON, with verdicts in it, so that a log replays alike. */
export type Happening =
  | { readonly type: 'turned' | 'gave-up' | 'removed' | 'left' | 'returned'; readonly seat: number }
  | { readonly type: 'revealed' | 'acted' | 'moved-on' | 'paused' | 'resumed' }
  | { readonly type: 'called'; readonly call: Call }
  | { readonly type: 'ended'; readonly outcome: Outcome };

export type MatchEvent = Happening & { readonly at: number };

export type Log = readonly [StartEvent, ...MatchEvent[]];

export function fold([start, ...events]: Log): Match {
  return events.reduce(apply, begin(start));
}

function begin({ at, setup }: StartEvent): Match {
  const { seats, firstRound, ...rest } = setup;
  return {
    ...rest,
    seats: seats.map((seat) => ({ ...seat, cards: [], awaySince: null })),
    discards: [],
    phase: 'turning',
    since: 0,
    round: newRound(firstRound),
    actedLastRound: true,
    result: null,
    paused: false,
    stamp: { at, clock: 0 },
  };
}

export function apply(before: Match, event: MatchEvent): Match {
  const at = Math.max(event.at, before.stamp.at);
  const match = { ...before, stamp: { at, clock: matchClock(before, at) } };
  switch (event.type) {
    case 'turned':
      return enter('countdown', { ...actedBy(event.seat, match), result: null });
    case 'revealed':
      return enter('racing', match);
    case 'acted':
      return withRound(match, { acted: true });
    case 'called': {
      const { call } = event;
      const called = withRound(actedBy(call.seat, match), { calls: [...match.round.calls, call] });
      return call.verdict === 'correct' || call.forgiven ? called : setAside(call.seat, called);
    }
    case 'gave-up':
      return setAside(event.seat, actedBy(event.seat, match));
    case 'ended':
      return enter('verdict', end(match, event.outcome));
    case 'moved-on':
      if (championOf(match) !== null) return enter('over', match);
      return enter('turning', {
        ...match,
        round: newRound(match.round.number + 1),
        actedLastRound: match.round.acted,
      });
    case 'paused':
    case 'resumed':
      return { ...match, paused: event.type === 'paused' };
    case 'left':
      return withSeat(match, event.seat, () => ({ awaySince: match.stamp.clock }));
    case 'returned':
      return withSeat(match, event.seat, () => ({ awaySince: null }));
    case 'removed':
      return remove(event.seat, match);
  }
}

function newRound(number: number): Round {
  return { number, calls: [], aside: [], acted: false };
}

function enter(phase: Phase, match: Match): Match {
  return { ...match, phase, since: match.stamp.clock };
}

function withRound(match: Match, change: Partial<Round>): Match {
  return { ...match, round: { ...match.round, ...change } };
}

function withSeat(match: Match, number: number, change: (seat: Seat) => Partial<Seat>): Match {
  const seats = match.seats.map((s) => (s.seat === number ? { ...s, ...change(s) } : s));
  return { ...match, seats };
}

function actedBy(seat: number, match: Match): Match {
  return seatOf(match, seat)?.bot === null ? withRound(match, { acted: true }) : match;
}

function setAside(seat: number, match: Match): Match {
  const time = phaseClock(match, match.stamp.at);
  return withRound(match, { aside: [...match.round.aside, { seat, time }] });
}

/** The winner takes the card and turns the next (R11). A void card goes under the deck (J9). */
function end(match: Match, outcome: Outcome): Match {
  const { number: round, calls } = match.round;
  const card = topCard(match);
  const deck = match.deck.slice(1);
  const duration = match.phase === 'racing' ? phaseClock(match, match.stamp.at) : 0;
  const ended = { ...match, result: { ...outcome, round, card, calls, duration } };
  if (outcome.winner === null) return { ...ended, deck: [...deck, card] };
  const paid = withSeat(ended, outcome.winner, ({ cards }) => ({ cards: [...cards, card] }));
  return { ...paid, deck, turner: outcome.winner };
}

function remove(seat: number, match: Match): Match {
  const seats = match.seats.filter((other) => other.seat !== seat);
  const next = seats.find((other) => other.seat > seat) ?? seats[0];
  const rest = withRound(
    {
      ...match,
      seats,
      discards: [...match.discards, ...(seatOf(match, seat)?.cards ?? [])],
      turner: match.turner === seat && next ? next.seat : match.turner,
    },
    { calls: match.round.calls.filter((call) => call.seat !== seat) },
  );
  const playable = seats.length >= MIN_SEATS && peopleOf(rest).length > 0;
  return playable ? rest : enter('lobby', { ...rest, paused: false, result: null });
}
