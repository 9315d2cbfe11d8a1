import { judgeShown } from '../rules/judge.js';
import { formatLayout, parseLayout, type Layout } from '../rules/layout.js';
import { NotationError } from '../rules/notation-error.js';
import type { Action, Command, Refusal } from './command.js';
import { apply, type MatchEvent } from './event.js';
import {
  callsOf,
  isInRound,
  peopleOf,
  rightCalls,
  seatOf,
  standingOf,
  topCard,
  voidRound,
  wonRound,
  type Happening,
  type Match,
  type Seat,
} from './match.js';
import { lockWait, seatClock } from './seat-clock.js';
import { after, countedTime, DURATIONS } from './timing.js';
import type { Pending, Ruling } from './ruleset.js';
import { rulesetOf } from './rulesets.js';

export interface Decision {
  /** Even a refused command can have events: those that fell due with time before it. */
  readonly events: readonly MatchEvent[];
  readonly refusal: Refusal | null;
}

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
  if (command.type !== 'restart' && command.type !== 'stall') catchUp();
  while (command.type === 'remove' && !match.ending && seatOf(match, command.seat)) {
    const next = rulesetOf(match).beforeLeaving(match, command.seat);
    if (!next) break;
    record(next);
  }
  const ruling = rulesetOf(match).overrule(match, command, now) ?? rule(match, command, now);
  if (typeof ruling === 'string') return { events, refusal: ruling };
  ruling.forEach(record);
  catchUp();
  return { events, refusal: null };
}

/** What will happen by itself if no command comes first. */
export function pending(match: Match, now: number): Pending | null {
  if (match.paused) return null;
  const ruleset = rulesetOf(match);
  switch (match.phase) {
    case 'turning':
      return ruleset.beforeRound(match, now);
    case 'countdown':
      return after(DURATIONS.countdown, match, now, () => ({ type: 'revealed' }));
    case 'racing':
      return ruleset.duringRound(match, now);
    case 'verdict':
      return after(ruleset.verdictTime(match), match, now, () => ({ type: 'moved-on' }));
    case 'lobby':
    case 'over':
      return null;
  }
}

/** A command that is already in effect gives no events and no refusal, so resending is safe. */
function rule(match: Match, command: Command, now: number): Ruling {
  const settled = match.phase === 'lobby' || match.ending !== null;
  switch (command.type) {
    case 'tick':
      return [];
    case 'act':
      return match.phase === 'racing' ? act(match, command.seat) : [];
    case 'pass':
    case 'join':
    case 'adjust':
    case 'handicap':
    case 'finish':
    case 'stall':
      return 'not-allowed';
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
      return turnOver(match, seat, command, now);
    case 'call':
      return call(match, seat, command, now);
    case 'give-up':
      if (command.round === match.round.number && standingOf(match, seat.seat) === 'aside')
        return [];
      return (
        racingRefusal(match, seat, command.round, now) ?? [{ type: 'gave-up', seat: seat.seat }]
      );
    case 'skip':
      return roundRefusal(match, command.round) ?? skip(match, seat, command.host ?? false, now);
  }
}

function act({ round }: Match, seat: number | undefined): Happening[] {
  if (seat === undefined) return round.acted ? [] : [{ type: 'acted' }];
  return round.active.includes(seat) ? [] : [{ type: 'acted', seat }];
}

function leave({ seat, bot, awaySince }: Seat): Happening[] {
  return bot === null && awaySince === null ? [{ type: 'left', seat }] : [];
}

function restart(match: Match): Happening[] {
  const { winner } = match.round;
  // A winner who has been announced keeps the card.
  const end = (): Happening => (winner === null ? voidRound(match, 'restart') : wonRound(winner));
  return [...(isInRound(match) ? [end()] : []), ...peopleOf(match).flatMap(leave)];
}

function turnOver(
  match: Match,
  seat: Seat,
  { round, host = false }: { round: number; host?: boolean },
  now: number,
): Ruling {
  if (round !== match.round.number) return round < match.round.number ? 'too-late' : 'too-early';
  const wait = rulesetOf(match).turnWait(match, seat, now, host);
  if (wait === null) return [];
  if (match.paused) return 'paused';
  return wait > 0 ? 'not-allowed' : [{ type: 'turned', seat: seat.seat }];
}

/** Why a command for this round cannot be taken now, or `null` if that round is being raced. */
function roundRefusal({ phase, round, paused }: Match, named: number): Refusal | null {
  if (named !== round.number) return named < round.number ? 'too-late' : 'too-early';
  if (phase === 'turning' || phase === 'countdown') return 'too-early';
  if (phase !== 'racing') return 'too-late';
  return paused ? 'paused' : null;
}

function racingRefusal(match: Match, { seat }: Seat, round: number, now: number): Refusal | null {
  const refusal = roundRefusal(match, round);
  if (refusal) return refusal;
  if (standingOf(match, seat) !== 'racing') return 'already-final';
  return seatClock(match, seat, now) < 0 ? 'too-early' : null;
}

/** Why a seat may not move or call now, or `null` if it may. */
export function clothRefusal(match: Match, seat: Seat, round: number, now: number): Refusal | null {
  return (
    racingRefusal(match, seat, round, now) ?? (lockWait(match, seat, now) > 0 ? 'locked' : null)
  );
}

/** Parses a player's layout. Gives `null` if it is not valid for this match's set. */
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
  // A repeated call is ignored. A player who is still racing may return to an earlier wrong layout,
  // so for them only the last call counts as a repeat.
  const earlier = callsOf(match, seat.seat).slice(
    standingOf(match, seat.seat) === 'racing' ? -1 : 0,
  );
  if (action.round === match.round.number && earlier.some((c) => c.layout === layout)) return [];
  const refusal = clothRefusal(match, seat, action.round, now);
  if (refusal) return refusal;

  const judgement = judgeShown(topCard(match), parsed);
  const time = countedTime(action.t, seatClock(match, seat.seat, now), match.allowance);
  const forgiven = judgement.verdict !== 'correct' && rulesetOf(match).forgives(match, seat);
  const made = { ...judgement, seat: seat.seat, layout, time, forgiven };
  const hurried = peopleOf(match).every((one) => standingOf(match, one.seat) === 'aside');
  return [{ type: 'called', call: hurried ? { ...made, hurried } : made }];
}

function skip(match: Match, seat: Seat, host: boolean, now: number): Ruling {
  const wait = rulesetOf(match).skipWait(match, seat, host, now);
  if (wait === null) return 'not-allowed';
  if (wait > 0) return 'too-early';
  return rightCalls(match).length > 0 ? 'too-late' : [voidRound(match, 'skipped')];
}
