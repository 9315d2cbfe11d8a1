import type { Level } from '../../cards/card.js';
import type { SetName } from '../../rules/kumi.js';
import type { Pattern } from '../../rules/pattern.js';
import { freshId } from '../app/fresh.js';
import { slot } from '../app/storage.js';
import {
  daysOf,
  keyOf,
  merge,
  NO_PROGRESS,
  streakOf,
  tallyOf,
  type CardRecord,
  type DailyResult,
  type Progress,
  type Stars,
  type Tally,
} from './progress.js';

export type { CardRecord, DailyResult, Stars };

/** A card built and rightly called. */
export interface Solve {
  readonly set: SetName;
  readonly level: Level;
  readonly pattern: Pattern;
  /** In milliseconds. */
  readonly time: number;
  readonly wrongCalls: number;
  /** A hinted time sets no record. */
  readonly hinted: boolean;
  /** A card that will not come back, as in a sprint, keeps no best time or stars of its own. */
  readonly fresh?: boolean;
}

interface Stored {
  /** Names this browser's tally. */
  readonly browser: string;
  /** The latest rounds of matches that have been counted. */
  readonly counted: readonly string[];
  readonly progress: Progress;
}

const MOST_COUNTED = 1000;
const stored = slot<Stored>('progress', 1);
const listeners = new Set<() => void>();

function nothingYet(): Stored {
  return { browser: freshId(), counted: [], progress: NO_PROGRESS };
}

/** The time to beat for a third star, in milliseconds. */
export const STAR_TIMES: Record<SetName, Record<Level, number>> = {
  classic: { easy: 30_000, medium: 45_000, hard: 60_000 },
  'two-tone': { easy: 45_000, medium: 75_000, hard: 120_000 },
};

/** One for building it, two without hints, three if also quick and right at the first call. */
export function starsOf({ set, level, time, wrongCalls, hinted }: Solve): Stars {
  if (hinted) return 1;
  return wrongCalls === 0 && time <= STAR_TIMES[set][level] ? 3 : 2;
}

export function readProgress(): Progress {
  return stored.read()?.progress ?? NO_PROGRESS;
}

/** False while some of it lives only in this page, because the storage refused it. */
export function isProgressSaved(): boolean {
  return stored.isSaved();
}

/** Calls back when any tab records something, this one too. Gives a function that stops it. */
export function watchProgress(listener: () => void): () => void {
  const unwatch = stored.watch(listener);
  listeners.add(listener);
  return () => {
    unwatch();
    listeners.delete(listener);
  };
}

/** The one way in: it merges a part, and adds to this browser's counts. */
export function addProgress(part: Partial<Progress>, counts: Partial<Tally> = {}): void {
  stored.update((before = nothingYet()) => {
    const own = before.progress.tallies[before.browser];
    const tally = tallyOf((name) => (own?.[name] ?? 0) + (counts[name] ?? 0));
    const tallies = Object.values(counts).some(Boolean) ? { [before.browser]: tally } : {};
    return { ...before, progress: merge(before.progress, { ...NO_PROGRESS, tallies, ...part }) };
  });
  for (const listener of listeners) listener();
}

/** Notes that a round is being counted. False if it has been already, in any tab. */
export function claimRound(key: string): boolean {
  if (stored.read()?.counted.includes(key)) return false;
  stored.update((before = nothingYet()) => ({
    ...before,
    counted: [...before.counted, key].slice(-MOST_COUNTED),
  }));
  return true;
}

/** Gives this solve's stars, and whether its time is the card's new best. */
export function recordSolve(solve: Solve): { stars: Stars; best: boolean } {
  const { set, level, pattern, wrongCalls, hinted, fresh = false } = solve;
  const [at, time, stars] = [Date.now(), Math.round(solve.time), starsOf(solve)];
  const best = !hinted && !fresh && time < (cardRecord(set, pattern)?.time ?? Infinity);
  addProgress(
    {
      timings: hinted ? [] : [{ at, set, level, time }],
      fastest: hinted ? {} : { [keyOf(set, level)]: time },
      cards: fresh ? {} : { [keyOf(set, pattern)]: { at, time: hinted ? null : time, stars } },
    },
    { solves: 1, wrongCalls },
  );
  return { stars, best };
}

/** For wrong calls on a card that was then given up. */
export function recordWrongCalls(wrongCalls: number): void {
  addProgress({}, { wrongCalls });
}

/** For a whole gallery, read the progress once and pass it in. */
export function cardRecord(
  set: SetName,
  pattern: Pattern,
  progress = readProgress(),
): CardRecord | undefined {
  return progress.cards[keyOf(set, pattern)];
}

/** `day` is the `dayOf` when it was begun. A day's first result stands. Record the solve as well. */
export function recordDaily(set: SetName, day: number, result: Omit<DailyResult, 'at'>): void {
  if (dailyResult(set, day)) return;
  const { wrongCalls, hinted } = result;
  const kept = { at: Date.now(), time: Math.round(result.time), wrongCalls, hinted };
  addProgress({ dailies: { [keyOf(set, day)]: kept } });
}

export function dailyResult(set: SetName, day: number): DailyResult | undefined {
  return readProgress().dailies[keyOf(set, day)];
}

/** Either set's card keeps the streak. */
export function dailyStreak(today: number): number {
  return streakOf(daysOf(readProgress()), today);
}

/** Gives whether that many cards is a new personal best. Record each solve as well. */
export function recordSprint(set: SetName, cards: number): boolean {
  const best = cards > sprintBest(set);
  if (best) addProgress({ sprints: { [set]: cards } });
  return best;
}

export function sprintBest(set: SetName): number {
  return readProgress().sprints[set] ?? 0;
}
