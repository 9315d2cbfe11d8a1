import type { CardKind, Level } from '../../../cards/card.js';
import type { DailyName } from '../../../cards/daily.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';
import { freshId } from '../../platform/fresh.js';
import { askToPersist } from '../../platform/persist.js';
import { slot } from '../../platform/storage.js';
import { pack, unpack, type Packed } from './packing.js';
import {
  cardKey,
  dailyIn,
  keyOf,
  merge,
  NO_PROGRESS,
  tallyOf,
  totalsOf,
  type CardRecord,
  type DailyResult,
  type Progress,
  type Stars,
  type Tally,
} from './progress.js';
import type { StoredProgress } from './shapes.js';

export type { CardRecord, DailyResult, Stars };

/** A card built and rightly called. */
export interface Solve {
  readonly set: SetName;
  readonly level: Level;
  readonly pattern: Pattern;
  /** A variant takes longer than its level says, so its time stays out of the level's records. */
  readonly kind?: CardKind | undefined;
  /** In milliseconds. */
  readonly time: number;
  readonly wrongCalls: number;
  /** A hinted time sets no record. */
  readonly hinted: boolean;
  /** Built with the Child handicap. Its time counts for nothing: no record, and not for a star. */
  readonly child?: boolean;
  /** A card that will not come back, as in a sprint, keeps no best time or stars of its own. */
  readonly fresh?: boolean;
}

const MOST_COUNTED = 1000;
/** After so many cards, a player's progress is worth asking the browser to keep. */
const WORTH_KEEPING = 5;
type Stored = Omit<StoredProgress, 'progress'> & { readonly progress: Packed };

const stored = slot<Stored>('progress', 3, {
  1: (old: StoredProgress) => ({ ...old, progress: { ...NO_PROGRESS, ...old.progress } }),
  2: (old: StoredProgress) => ({ ...old, progress: pack(old.progress) }),
});
const listeners = new Set<() => void>();

function nothingYet(): Stored {
  return { browser: freshId(), counted: [], progress: pack(NO_PROGRESS) };
}

/** The time to beat for a third star, in milliseconds. */
const STAR_TIMES: Record<SetName, Record<Level, number>> = {
  classic: { easy: 30_000, medium: 45_000, hard: 60_000 },
  'two-tone': { easy: 45_000, medium: 75_000, hard: 120_000 },
};

/** A variant is given half as long again. */
export function starTime({ set, level, kind }: Pick<Solve, 'set' | 'level' | 'kind'>): number {
  return STAR_TIMES[set][level] * (kind ? 1.5 : 1);
}

/** One for building it, two without hints, three if also quick (or a Child) and right at the first call. */
export function starsOf(solve: Omit<Solve, 'pattern'>): Stars {
  if (solve.hinted) return 1;
  return solve.wrongCalls === 0 && (solve.child || solve.time <= starTime(solve)) ? 3 : 2;
}

/** By default, the present player's. */
export function readProgress(player?: string): Progress {
  const kept = (player ? stored.of(player) : stored).read();
  return kept ? unpack(kept.progress) : NO_PROGRESS;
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

/** Merges a part, and adds to this browser's counts. */
export function addProgress(part: Partial<Progress>, counts: Partial<Tally> = {}): void {
  changeProgress((progress, browser) => {
    const own = progress.tallies[browser];
    const tally = tallyOf((name) => (own?.[name] ?? 0) + (counts[name] ?? 0));
    const tallies = Object.values(counts).some(Boolean) ? { [browser]: tally } : {};
    return merge(progress, { ...NO_PROGRESS, tallies, ...part });
  });
}

/** The one way in. */
export function changeProgress(change: (progress: Progress, browser: string) => Progress): void {
  const { progress } = stored.update((before = nothingYet()) => ({
    ...before,
    progress: pack(change(unpack(before.progress), before.browser)),
  }));
  if (totalsOf(progress).solves >= WORTH_KEEPING) askToPersist();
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
  const { set, level, pattern, kind, wrongCalls, fresh = false } = solve;
  const untimed = solve.hinted || solve.child;
  const [at, time, stars] = [Date.now(), Math.round(solve.time), starsOf(solve)];
  const best = !untimed && !fresh && time < (cardRecord(set, pattern, kind)?.time ?? Infinity);
  addProgress(
    {
      timings: untimed || kind ? [] : [{ at, set, level, time }],
      fastest: untimed || kind ? {} : { [keyOf(set, level)]: time },
      latest: untimed ? [] : [{ at, set, pattern, ...(kind && { kind }), time }],
      cards: fresh ? {} : { [cardKey(set, solve)]: { at, time: untimed ? null : time, stars } },
    },
    { solves: 1, wrongCalls },
  );
  return { stars, best };
}

/** For wrong calls on a card that was then given up. */
export function recordWrongCalls(wrongCalls: number): void {
  addProgress({}, { wrongCalls });
}

export function cardRecord(
  set: SetName,
  pattern: Pattern,
  kind?: CardKind,
): CardRecord | undefined {
  return readProgress().cards[cardKey(set, { pattern, kind })];
}

/** A card's first result stands, and a `late` one mends no streak. Record the solve as well. */
export function recordDaily(
  name: DailyName,
  day: number,
  result: Omit<DailyResult, 'at'>,
  late = false,
): void {
  if (dailyResult(name, day)) return;
  const { wrongCalls, hinted } = result;
  const kept = { at: Date.now(), time: Math.round(result.time), wrongCalls, hinted };
  addProgress({ dailies: { [keyOf(name, late ? `${day} late` : day)]: kept } });
}

export function dailyResult(name: DailyName, day: number): DailyResult | undefined {
  return dailyIn(readProgress(), name, day);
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
