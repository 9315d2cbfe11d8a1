import { shownCard, type Card } from '../cards/card.js';
import type { Action, Command } from './command.js';
import {
  bestCall,
  callsOf,
  isInRound,
  phaseClock,
  seatOf,
  solutionOf,
  type Happening,
  type Match,
  type RoundResult,
} from './match.js';
import { ofSeat } from './memo.js';
import { LAST_PARTY_SEAT, PARTY_LIMITS, type PartyRules } from './party.js';
import { attendanceOf } from './party-attendance.js';
import { firstPlaceIn, playedIn, pointsIn, totalsIn } from './party-score.js';
import { race } from './race.ruleset.js';
import { after, atOnce, lastBuilderGone, waitFor } from './timing.js';
import type { Pending, Ruling, Ruleset } from './ruleset.js';

/** In milliseconds. */
const PARTY_DURATIONS = {
  /** After a wrong call (P3). */
  block: 5_000,
  /** Before the first card turns by itself. */
  opening: 3_000,
  /** Before each later one, while the solution and the scores show. */
  between: 7_000,
} as const;

/** Everyone builds the same card, and everyone who builds it scores (P1 to P8). */
export const party: Ruleset = {
  ...race,
  seats: { min: PARTY_LIMITS.players.min, max: LAST_PARTY_SEAT },
  cardsNeeded: (setup) => setup.party?.cards ?? Infinity,
  forgives: () => true,
  overrule,
  beforeLeaving: () => null,

  beforeRound(match, now) {
    if (isVacant(match)) return VACATE;
    const wait = waitOf(match, now);
    return wait === null
      ? null
      : { wait, happening: () => ({ type: 'turned', seat: match.turner }) };
  },

  turnWait: ({ phase }, _seat, _now, host) => (host && phase === 'turning' ? 0 : null),
  skipWait: ({ phase }, _seat, host) => (host && phase === 'racing' ? 0 : null),

  duringRound(match, now) {
    if (isVacant(match)) return VACATE;
    const end = Math.min(lastBuilderGone(match), (rulesOf(match).timeLimit ?? Infinity) * 1000);
    const best = match.round.winner === null ? bestCall(match) : undefined;
    if (best && best.time + match.allowance < end) {
      const decided = { type: 'decided', seat: best.seat } as const;
      return after(best.time + match.allowance, match, now, () => decided);
    }
    return end === Infinity ? null : after(end, match, now, () => endRound(match, now));
  },

  ending(match) {
    if (playedIn(match.past).length < rulesOf(match).cards) return null;
    const firsts = rulesOf(match).scoring === 'race' ? firstPlaceIn(match) : [];
    return firsts.length > 1 ? { champion: null, tied: firsts } : { champion: firsts[0] ?? null };
  },

  seatsSeenBy: (match, own) => (own ? [own] : match.seats),

  // Hides other players' wrong calls, giving up and handicaps (P4, P6).
  view(view, match, now) {
    const { own, result } = view;
    const seat = own?.seat ?? null;
    const last = match.past.at(-1);
    const score = own &&
      rulesOf(match).scoring !== 'together' && {
        points: totalsIn(match.past).get(own.seat) ?? 0,
        gained: (last && pointsIn(last).get(own.seat)) ?? 0,
      };
    const shown = {
      ...view,
      seats: own
        ? view.seats
        : view.seats.map((other) => ({ ...other, handicap: {}, cards: 0, aside: false })),
      result: result && resultFor(result, seat),
      own: own && {
        ...own,
        ...score,
        built: match.past.filter((past) => pointsIn(past).has(own.seat)).length,
        callWait: callWait(match, own.seat, now),
      },
    };
    delete shown.waiting;
    return shown;
  },
};

const VACATE: Pending = atOnce(() => ({ type: 'paused', vacant: true }));

export function rulesOf({ party: rules }: Match): PartyRules {
  if (!rules) throw new Error('a party has no rules, which its set-up check rules out');
  return rules;
}

/** The time until the next card turns by itself, or until the time limit, if either applies. */
export function waitOf(match: Match, now: number): number | null {
  const { autoTurn, timeLimit } = rulesOf(match);
  if (match.phase === 'racing' && timeLimit !== null) return waitFor(timeLimit * 1000, match, now);
  if (match.phase !== 'turning' || !autoTurn) return null;
  return waitFor(match.result ? PARTY_DURATIONS.between : PARTY_DURATIONS.opening, match, now);
}

function overrule(match: Match, command: Command, now: number): Ruling | null {
  const wakes: Happening[] = match.vacant ? [{ type: 'resumed' }] : [];
  switch (command.type) {
    case 'turn':
    case 'skip':
      return command.host ? lead(match, command, now) : 'not-allowed';
    case 'call': {
      // A call that is sent twice is left to the referee, which takes no notice of it.
      const isNew = callsOf(match, command.seat).at(-1)?.layout !== command.layout;
      const isBlocked = command.round === match.round.number && callWait(match, command.seat, now);
      return isNew && isBlocked ? 'too-early' : null;
    }
    case 'join':
      if (match.ending) return 'too-late';
      if (seatOf(match, command.setup.seat)) return [];
      if (match.seats.length >= PARTY_LIMITS.players.max) return 'not-allowed';
      return [{ type: 'joined', setup: command.setup }, ...wakes];
    case 'connect':
      if (!match.vacant || !seatOf(match, command.seat)) return null;
      return [{ type: 'returned', seat: command.seat }, ...wakes];
    case 'pause':
      // The host's own pause outlasts the return of a player.
      return match.vacant ? [{ type: 'paused' }] : null;
    case 'adjust':
      return [{ type: 'adjusted', party: { ...rulesOf(match), ...command.change } }];
    case 'handicap':
      return [{ type: 'handicapped', seat: command.seat, handicap: command.handicap }];
    case 'finish':
      return finish(match, now);
    case 'remove':
      if (match.ending || !seatOf(match, command.seat)) return null;
      return [{ type: 'departed', seat: command.seat, removed: command.byHost ?? false }];
    case 'stall':
      return isInRound(match) ? [interrupt(match)] : [];
    case 'restart': {
      // The round is void even if its winner was announced, since later calls were not yet stored.
      const here = match.seats.filter(({ awaySince }) => awaySince === null);
      return [
        ...(isInRound(match) ? [interrupt(match)] : []),
        ...here.map(({ seat }) => ({ type: 'left', seat }) as const),
      ];
    }
    default:
      return null;
  }
}

/** The host turns over a card or ends its round, with or without a seat. */
function lead(match: Match, { type, round, seat }: Action & { seat: number }, now: number): Ruling {
  const { phase, paused } = match;
  if (round !== match.round.number) return round < match.round.number ? 'too-late' : 'too-early';
  if (type === 'turn') {
    if (phase !== 'turning') return [];
    return paused ? 'paused' : [{ type: 'turned', seat }];
  }
  if (phase === 'racing')
    return [...(paused ? [{ type: 'resumed' } as const] : []), endRound(match, now)];
  return phase === 'turning' || phase === 'countdown' ? 'too-early' : 'too-late';
}

function finish(match: Match, now: number): Happening[] {
  if (match.ending) return [];
  const racing = match.phase === 'racing';
  const cards = playedIn(match.past).length + Number(racing);
  return [
    { type: 'adjusted', party: { ...rulesOf(match), cards } },
    ...(racing ? [endRound(match, now)] : []),
    { type: 'finished' },
  ];
}

function isVacant({ seats }: Match): boolean {
  return seats.every(({ awaySince }) => awaySince !== null);
}

/** Its solution will be shown, so the card is not played again. */
function endRound(match: Match, now: number): Happening {
  const attendance = attendanceOf(match, now);
  const best = bestCall(match);
  if (best) return { type: 'ended', outcome: { winner: best.seat, attendance } };
  const solution = solutionOf(match);
  const outcome = { winner: null, reason: 'all-aside', solution, attendance } as const;
  return { type: 'ended', outcome, discard: true };
}

/**
 * Voids the round (P7, P8). With no spare left the card must come back, so its solution is kept
 * secret.
 */
function interrupt(match: Match): Happening {
  const hasSpare = match.deck.length > rulesOf(match).cards - playedIn(match.past).length;
  const solution = hasSpare ? solutionOf(match) : '';
  const outcome = { winner: null, reason: 'restart', solution } as const;
  return { type: 'ended', outcome, ...(hasSpare && { discard: true }) };
}

/** The time until a seat may call again. The handicap `forgive` spares its first wrong call. */
function callWait(match: Match, seat: number, now: number): number {
  const calls = callsOf(match, seat);
  const last = calls.at(-1);
  if (match.phase !== 'racing' || !last || last.verdict === 'correct') return 0;
  if (calls.length === 1 && seatOf(match, seat)?.handicap.forgive) return 0;
  return Math.max(0, last.time + PARTY_DURATIONS.block - phaseClock(match, now));
}

/** The first finisher's right call, and the viewer's own calls. */
function resultFor(result: RoundResult, seat: number | null): RoundResult {
  const { calls, winner } = result;
  const first = winner === seat ? [] : ofSeat(calls, winner).slice(-1);
  const shown = { ...result, calls: [...first, ...ofSeat(calls, seat)] };
  delete shown.attendance;
  // A Mystery card that must come back keeps its covers (V2).
  const comesBack = result.winner === null && result.solution === '';
  return comesBack ? { ...shown, card: shownCard(result.card) as Card } : shown;
}
