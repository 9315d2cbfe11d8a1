import {
  matchClock,
  peopleOf,
  phaseClock,
  presentStay,
  seatOf,
  topCard,
  type Happening,
  type Match,
  type Outcome,
  type Phase,
  type Round,
  type Seat,
} from './match.js';
import { seatClock } from './seat-clock.js';
import type { MatchSetup, SeatSetup } from './setup.js';
import { rulesetOf } from './rulesets.js';

/** The version of a stored log of these events. */
export const LOG_FORMAT = 1;

export interface StartEvent {
  readonly type: 'started';
  readonly at: number;
  readonly setup: MatchSetup;
}

export type MatchEvent = Happening & { readonly at: number };

export type Log = readonly [StartEvent, ...MatchEvent[]];

export function fold([start, ...events]: Log): Match {
  return events.reduce(apply, begin(start));
}

function begin({ at, setup }: StartEvent): Match {
  const { seats, firstRound, ...rest } = setup;
  return {
    ...rest,
    seats: seats.map((seat) => newSeat(seat, 0)),
    leavers: [],
    discards: [],
    phase: 'turning',
    since: 0,
    round: newRound(firstRound),
    actedLastRound: true,
    result: null,
    past: [],
    ending: null,
    paused: false,
    vacant: false,
    stamp: { at, clock: 0 },
  };
}

export function apply(before: Match, event: MatchEvent): Match {
  const at = Math.max(event.at, before.stamp.at);
  const match = { ...before, stamp: { at, clock: matchClock(before, at) } };
  switch (event.type) {
    case 'turned':
      return enter('countdown', { ...actedBy(event.seat, match), result: null });
    case 'dealt':
      return { ...match, deck: [event.card], result: null };
    case 'cleared':
      return { ...match, result: null };
    case 'passed':
    case 'began-turn': {
      const turn = {
        seat: event.seat,
        revealTime: 'revealTime' in event ? event.revealTime : null,
      };
      const others = match.round.turns.filter(({ seat }) => seat !== event.seat);
      return withRound(match, { turns: [...others, turn] });
    }
    case 'revealed':
      return enter('racing', match);
    case 'acted':
      return event.seat === undefined
        ? withRound(match, { acted: true })
        : actedBy(event.seat, match);
    case 'called': {
      const { call } = event;
      const called = withRound(actedBy(call.seat, match), { calls: [...match.round.calls, call] });
      return call.verdict === 'correct' || call.forgiven ? called : setAside(call.seat, called);
    }
    case 'gave-up':
      return setAside(event.seat, actedBy(event.seat, match));
    case 'decided':
      return withRound(match, { winner: event.seat });
    case 'ended': {
      const ended = enter('verdict', end(match, event.outcome, event.discard ?? false));
      return { ...ended, ending: rulesetOf(match).ending(ended) };
    }
    case 'moved-on':
      if (match.ending) return enter('over', match);
      return enter('turning', {
        ...match,
        round: newRound(match.round.number + 1),
        actedLastRound: match.round.acted,
      });
    case 'paused':
      return { ...match, paused: true, vacant: event.vacant ?? false };
    case 'resumed':
      return { ...match, paused: false, vacant: false };
    case 'adjusted':
      return { ...match, party: event.party };
    case 'handicapped':
      return withSeat(match, event.seat, () => ({ handicap: event.handicap }));
    case 'finished': {
      const { champion } = event;
      const ending = champion ? { champion } : rulesetOf(match).ending(match);
      return enter('over', { ...match, ending, paused: false, vacant: false });
    }
    case 'left':
      return withSeat(withStay(match, event.seat), event.seat, () => ({
        awaySince: match.stamp.clock,
      }));
    case 'returned':
      return withSeat(match, event.seat, () => ({ awaySince: null, hereSince: match.stamp.clock }));
    case 'joined':
      return {
        ...match,
        seats: [...match.seats, newSeat(event.setup, match.stamp.clock)],
        leavers: match.leavers.filter(({ seat }) => seat !== event.setup.seat),
      };
    case 'departed':
      return depart(event.seat, event.removed, match);
    case 'removed':
      return remove(event.seat, match);
  }
}

function newSeat(setup: SeatSetup, hereSince: number): Seat {
  return { ...setup, cards: [], awaySince: null, hereSince, idleRounds: 0 };
}

function newRound(number: number): Round {
  return {
    number,
    calls: [],
    aside: [],
    stays: [],
    acted: false,
    active: [],
    winner: null,
    turns: [],
  };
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

/** Notes for how long a person who is going has had the card since they last connected. */
function withStay(match: Match, number: number): Match {
  const seat = seatOf(match, number);
  const time = seat ? presentStay(match, seat, match.stamp.at) : 0;
  if (time === 0) return match;
  return withRound(match, { stays: [...match.round.stays, { seat: number, time }] });
}

function actedBy(seat: number, match: Match): Match {
  const { active } = match.round;
  if (seatOf(match, seat)?.bot !== null || active.includes(seat)) return match;
  return withRound(match, { acted: true, active: [...active, seat] });
}

function setAside(seat: number, match: Match): Match {
  const time = seatClock(match, seat, match.stamp.at);
  return withRound(match, { aside: [...match.round.aside, { seat, time }] });
}

/** The winner takes the card and turns the next (R11). A void card goes under the deck (J9). */
function end(match: Match, outcome: Outcome, discard: boolean): Match {
  const { number: round, calls, active } = match.round;
  const card = topCard(match);
  const deck = match.deck.slice(1);
  const result = { ...outcome, round, card, calls, duration: durationOf(match) };
  const movers = new Set(active);
  const seats = match.seats.map((seat) => ({
    ...seat,
    idleRounds: movers.has(seat.seat) ? 0 : seat.idleRounds + 1,
  }));
  const ended = { ...match, seats, result, past: [...match.past, result] };
  const isUnclaimed = outcome.winner !== null && !seatOf(match, outcome.winner);
  if (discard || isUnclaimed) return { ...ended, deck, discards: [...match.discards, card] };
  if (outcome.winner === null) return { ...ended, deck: [...deck, card] };
  const paid = withSeat(ended, outcome.winner, ({ cards }) => ({ cards: [...cards, card] }));
  return { ...paid, deck, turner: outcome.winner };
}

/**
 * How long the round lasted. When players take turns, it is the longest turn, so that the replay
 * can show them all at once.
 */
function durationOf(match: Match): number {
  const { calls, aside, turns } = match.round;
  if (match.phase !== 'racing') return 0;
  const clock = turns.length > 0 ? 0 : phaseClock(match, match.stamp.at);
  return Math.max(clock, ...[...calls, ...aside].map(({ time }) => time));
}

function depart(number: number, removed: boolean, match: Match): Match {
  const seat = seatOf(match, number);
  if (!seat) return match;
  return {
    ...withStay(match, number),
    seats: match.seats.filter((other) => other !== seat),
    leavers: [...match.leavers, { ...seat, awaySince: match.stamp.clock, removed }],
  };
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
    {
      calls: match.round.calls.filter((call) => call.seat !== seat),
      winner: match.round.winner === seat ? null : match.round.winner,
    },
  );
  const playable = seats.length >= rulesetOf(match).seats.min && peopleOf(rest).length > 0;
  // A party goes on with any number. Its logs have this event only from before `departed`.
  return playable || match.party ? rest : enter('lobby', { ...rest, paused: false, result: null });
}
