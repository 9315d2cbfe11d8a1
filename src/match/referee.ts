import { judge } from '../rules/judge.js';
import { formatLayout, parseLayout, type Layout } from '../rules/layout.js';
import { NotationError } from '../rules/notation-error.js';
import type { Action, Command, Refusal } from './command.js';
import { apply, type Happening, type MatchEvent } from './event.js';
import {
  championOf,
  peopleOf,
  phaseClock,
  rightCalls,
  seatOf,
  standingOf,
  topCard,
  type Match,
  type Seat,
} from './match.js';
import { countedTime, lockWait, pending, skipWait, turnWait, voidRound } from './timing.js';

export interface Decision {
  /** There can be events beside a refusal: those that time alone brought. */
  readonly events: readonly MatchEvent[];
  readonly refusal: Refusal | null;
}

type Ruling = readonly Happening[] | Refusal;

/** The one referee, for every kind of table. `now` is in milliseconds on any steady clock. */
export function referee(before: Match, command: Command, now: number): Decision {
  let match = before;
  const events: MatchEvent[] = [];
  const record = (happening: Happening): void => {
    const event = { ...happening, at: now };
    events.push(event);
    match = apply(match, event);
  };
  const catchUp = (): void => {
    const next = pending(match, now);
    if (next?.wait !== 0) return;
    record(next.happening());
    catchUp();
  };

  // A restart voids even a held call (J9): a faster one may have been lost with the server.
  if (command.type !== 'restart') catchUp();
  const ruling = rule(match, command, now);
  if (typeof ruling === 'string') return { events, refusal: ruling };
  ruling.forEach(record);
  catchUp();
  return { events, refusal: null };
}

/** A command that is already in effect gives no events and no refusal, so resending is safe. */
function rule(match: Match, command: Command, now: number): Ruling {
  const settled = match.phase === 'lobby' || championOf(match) !== null;
  switch (command.type) {
    case 'tick':
      return [];
    case 'act':
      return match.phase === 'racing' && !match.round.acted ? [{ type: 'acted' }] : [];
    case 'pause':
      if (settled) return 'too-late';
      return match.paused ? [] : [{ type: 'paused' }];
    case 'resume':
      return match.paused ? [{ type: 'resumed' }] : [];
    case 'restart':
      return restart(match);
  }

  const seat = seatOf(match, command.seat);
  if (!seat) return 'not-seated';
  switch (command.type) {
    case 'connect':
      return seat.awaySince === null ? [] : [{ type: 'returned', seat: seat.seat }];
    case 'disconnect':
      return leave(seat);
    case 'remove':
      return settled ? [] : [{ type: 'removed', seat: seat.seat }];
    case 'turn':
      return turnOver(match, seat, command.round, now);
    case 'call':
      return call(match, seat, command, now);
    case 'give-up':
      if (command.round === match.round.number && standingOf(match, seat.seat) === 'aside')
        return [];
      return racingFault(match, seat, command.round) ?? [{ type: 'gave-up', seat: seat.seat }];
    case 'skip':
      return roundFault(match, command.round) ?? skip(match, seat, command.host ?? false, now);
  }
}

function leave({ seat, bot, awaySince }: Seat): Happening[] {
  return bot === null && awaySince === null ? [{ type: 'left', seat }] : [];
}

function restart(match: Match): Happening[] {
  const broken = match.phase === 'countdown' || match.phase === 'racing';
  return [...(broken ? [voidRound(match, 'restart')] : []), ...peopleOf(match).flatMap(leave)];
}

function turnOver(match: Match, seat: Seat, round: number, now: number): Ruling {
  if (round !== match.round.number) return round < match.round.number ? 'too-late' : 'too-early';
  const wait = turnWait(match, seat, now);
  if (wait === null) return [];
  if (match.paused) return 'paused';
  return wait > 0 ? 'not-allowed' : [{ type: 'turned', seat: seat.seat }];
}

/** Why the named round is not being raced, if it is not. */
function roundFault({ phase, round, paused }: Match, named: number): Refusal | null {
  if (named !== round.number) return named < round.number ? 'too-late' : 'too-early';
  if (phase === 'turning' || phase === 'countdown') return 'too-early';
  if (phase !== 'racing') return 'too-late';
  return paused ? 'paused' : null;
}

function racingFault(match: Match, { seat }: Seat, round: number): Refusal | null {
  const final = standingOf(match, seat) !== 'racing';
  return roundFault(match, round) ?? (final ? 'already-final' : null);
}

/** Why a seat's cloth does not count now, if it does not. */
export function clothFault(match: Match, seat: Seat, round: number, now: number): Refusal | null {
  return racingFault(match, seat, round) ?? (lockWait(match, seat, now) > 0 ? 'locked' : null);
}

/** A layout from a player, or `null` if it is none for this match's set. */
export function readLayout(match: Match, text: string): Layout | null {
  try {
    return parseLayout(text, match.set);
  } catch (error) {
    if (error instanceof NotationError) return null;
    throw error;
  }
}

function call(match: Match, seat: Seat, action: Action & { type: 'call' }, now: number): Ruling {
  const parsed = readLayout(match, action.layout);
  if (!parsed) return 'bad-layout';
  const layout = formatLayout(parsed);
  const earlier = match.round.calls.filter((other) => other.seat === seat.seat);
  if (action.round === match.round.number && earlier.some((c) => c.layout === layout)) return [];
  const fault = clothFault(match, seat, action.round, now);
  if (fault) return fault;

  const judgement = judge(topCard(match).pattern, parsed);
  const time = countedTime(action.t, phaseClock(match, now), match.allowance);
  const forgiven =
    judgement.verdict !== 'correct' && seat.handicap.forgive === true && earlier.length === 0;
  return [{ type: 'called', call: { ...judgement, seat: seat.seat, layout, time, forgiven } }];
}

function skip(match: Match, seat: Seat, host: boolean, now: number): Ruling {
  const wait = skipWait(match, seat, host, now);
  if (wait === null) return 'not-allowed';
  if (wait > 0) return 'too-early';
  return rightCalls(match).length > 0 ? 'too-late' : [voidRound(match, 'skipped')];
}
