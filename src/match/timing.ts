import { phaseClock, racersOf, type Happening, type Match } from './match.js';
import type { Pending } from './ruleset.js';

/** In milliseconds. */
export const DURATIONS = {
  /** J10 */
  countdown: 3_000,
  /** The verdict moves on by itself. */
  verdict: 2_400,
  /** A bot leaves the last verdict on show for this long before it turns over. */
  botTurn: 2_000,
  /** And for this long when the verdict holds a person's wrong call, which they want to read. */
  botTurnAfterFault: 7_000,
  /** After this, anyone may turn over (J10). */
  turn: 10_000,
  /** J9 */
  disconnected: 15_000,
  /** J9 */
  skip: 120_000,
  /** A round that waits for everyone gives this to someone whose connection drops: a reload. */
  reload: 5_000,
  /** The most that a table which waits for everyone does so, from the winning call. */
  finishing: 60_000,
} as const;

/** `A` of ruling J12, for play over a network. */
export const DEFAULT_ALLOWANCE = 400;

/** The reported time `t`, believed only as far as the allowance goes (J12). */
export function countedTime(t: unknown, arrival: number, allowance: number): number {
  if (typeof t !== 'number' || !Number.isFinite(t)) return arrival;
  return Math.min(arrival, Math.max(t, arrival - allowance, 0));
}

/** The time until the phase's clock reads `time`. */
export function waitFor(time: number, match: Match, now: number): number {
  return Math.max(0, time - phaseClock(match, now));
}

/** Something that happens when the phase's clock reads `time`. */
export function after(
  time: number,
  match: Match,
  now: number,
  happening: () => Happening,
): Pending {
  return { wait: waitFor(time, match, now), happening };
}

/**
 * The people who are still racing, each with the round clock until which a round that waits for
 * everyone waits for them. That is `Infinity` while they are connected.
 */
export function awaitedIn(match: Match): { seat: number; until: number }[] {
  return racersOf(match).flatMap(({ seat, bot, awaySince }) => {
    if (bot !== null || (awaySince !== null && awaySince < match.since)) return [];
    return { seat, until: (awaySince ?? Infinity) - match.since + DURATIONS.reload };
  });
}

/** The round clock at which nobody is awaited any more. */
export function lastBuilderGone(match: Match): number {
  return Math.max(0, ...awaitedIn(match).map(({ until }) => until));
}

export function atOnce(happening: () => Happening): Pending {
  return { wait: 0, happening };
}
