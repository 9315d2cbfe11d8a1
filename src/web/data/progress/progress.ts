import type { Card, CardKind, Level } from '../../../cards/card.js';
import type { DailyName } from '../../../cards/daily.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';
import type { Swaps } from './shapes.js';

const COUNTS = [
  'solves',
  'wrongCalls',
  'roundsWon',
  'roundsLost',
  'matchesWon',
  'matchesLost',
] as const;

/** Counts that only grow. Each solve is one right call. */
export type Tally = Readonly<Record<(typeof COUNTS)[number], number>>;

/** One card built without hints. `at` is the date and `time` the time taken, in milliseconds. */
export interface Timing {
  readonly at: number;
  readonly set: SetName;
  readonly level: Level;
  readonly time: number;
}

/** Like a timing, but of any kind of card, and with the card in the place of its level. */
export interface CardTiming extends Omit<Timing, 'level'> {
  readonly pattern: Pattern;
  readonly kind?: CardKind;
}

export type Stars = 1 | 2 | 3;

export interface CardRecord {
  readonly at: number;
  /** `null` while the card has only been built with hints. */
  readonly time: number | null;
  readonly stars: Stars;
}

export interface DailyResult {
  readonly at: number;
  readonly time: number;
  readonly wrongCalls: number;
  readonly hinted: boolean;
}

type Keyed<T> = Readonly<Record<string, T>>;

/** All that a player has done. Any two can be merged, any number of times. */
export interface Progress {
  /** By the browser that counted, so that a merge never counts a game twice. */
  readonly tallies: Keyed<Tally>;
  /** Oldest first. */
  readonly timings: readonly Timing[];
  /** The best time, by `SET LEVEL`. It outlives its timing. */
  readonly fastest: Keyed<number>;
  /** By `cardKey`, which for a fresh card is followed by `FRESH`. */
  readonly cards: Keyed<CardRecord>;
  /** By `NAME DAY`, or `NAME DAY late` for a card that was built after its day. */
  readonly dailies: Keyed<DailyResult>;
  /** The most cards in a sprint, by set. */
  readonly sprints: Keyed<number>;
  /** The last cards built without hints, oldest first. */
  readonly latest: readonly CardTiming[];
  /** By chapter of the journey, the most cards taken in a finished race. */
  readonly races: Keyed<number>;
  /** Absent until the first daily card or challenge. */
  readonly swaps?: Swaps;
}

export const NO_PROGRESS: Progress = {
  tallies: {},
  timings: [],
  fastest: {},
  cards: {},
  dailies: {},
  sprints: {},
  latest: [],
  races: {},
};

/** Beyond these the oldest are forgotten. Timings are counted for each set and level. */
export const MOST = { timings: 200, cards: 2000, fresh: 100, dailies: 4000, latest: 80 };

export function keyOf(set: SetName | DailyName, within: string | number): string {
  return `${set} ${within}`;
}

/** `SET PATTERN`, or `SET PATTERN KIND`: a variant has its own stars and best time. */
export function cardKey(set: SetName, { pattern, kind }: Pick<Card, 'pattern' | 'kind'>): string {
  return keyOf(set, kind ? `${pattern} ${kind}` : pattern);
}

/** Ends the key of a fresh card from practice. */
export const FRESH = ' fresh';

export function tallyOf(count: (name: keyof Tally) => number): Tally {
  return Object.fromEntries(COUNTS.map((name) => [name, count(name)])) as Tally;
}

export function totalsOf({ tallies }: Pick<Progress, 'tallies'>): Tally {
  return tallyOf((name) => Object.values(tallies).reduce((sum, tally) => sum + tally[name], 0));
}

/**
 * Takes the best of both. Where both have a day's result, that of `a` stands. So do its swaps,
 * which `mergeWithSwaps` joins: a first card need not load that.
 */
export function merge(a: Progress, b: Progress): Progress {
  return {
    ...a,
    tallies: join(a.tallies, b.tallies, (x, y) => tallyOf((name) => Math.max(x[name], y[name]))),
    timings: joinTimings([...a.timings, ...b.timings]),
    fastest: join(a.fastest, b.fastest, Math.min),
    cards: newestCards(join(a.cards, b.cards, bestOf)),
    dailies: newest(joinDailies(a, b), MOST.dailies),
    sprints: join(a.sprints, b.sprints, Math.max),
    latest: joinLatest([...a.latest, ...b.latest]),
    races: join(a.races, b.races, Math.max),
  };
}

function join<T>(a: Keyed<T>, b: Keyed<T>, both: (x: T, y: T) => T): Keyed<T> {
  const joined = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) {
    const known = joined.get(key);
    joined.set(key, known === undefined ? value : both(known, value));
  }
  return Object.fromEntries(joined);
}

/** A card has one result. It counts for its day if either device built it then. */
function joinDailies(a: Progress, b: Progress): Keyed<DailyResult> {
  const results = join(dailiesOf(a), dailiesOf(b), (own) => own);
  const isOnTime = (key: string): boolean => key in a.dailies || key in b.dailies;
  return Object.fromEntries(
    Object.entries(results).map(([key, result]) => [isOnTime(key) ? key : `${key} late`, result]),
  );
}

function bestOf(a: CardRecord, b: CardRecord): CardRecord {
  return {
    at: Math.max(a.at, b.at),
    time: a.time === null || b.time === null ? (a.time ?? b.time) : Math.min(a.time, b.time),
    stars: a.stars > b.stars ? a.stars : b.stars,
  };
}

function newest<T extends { readonly at: number }>(all: Keyed<T>, most: number): Keyed<T> {
  const entries = Object.entries(all);
  if (entries.length <= most) return all;
  entries.sort(([keyA, a], [keyB, b]) => a.at - b.at || (keyA < keyB ? -1 : 1));
  return Object.fromEntries(entries.slice(-most));
}

/** Fresh cards are endless, so they are counted apart, and never crowd out a deck's. */
function newestCards(all: Keyed<CardRecord>): Keyed<CardRecord> {
  const only = (fresh: boolean): Keyed<CardRecord> =>
    Object.fromEntries(Object.entries(all).filter(([key]) => key.endsWith(FRESH) === fresh));
  return { ...newest(only(false), MOST.cards), ...newest(only(true), MOST.fresh) };
}

function joinLatest(all: readonly CardTiming[]): CardTiming[] {
  const once = new Map(
    all.map((card) => [[card.at, card.set, card.pattern, card.time].join(), card]),
  );
  return [...once]
    .sort(([keyA, a], [keyB, b]) => a.at - b.at || (keyA < keyB ? -1 : 1))
    .slice(-MOST.latest)
    .map(([, card]) => card);
}

function joinTimings(all: readonly Timing[]): Timing[] {
  const groups = new Map<string, Record<string, Timing>>();
  for (const timing of all) {
    const key = keyOf(timing.set, timing.level);
    const group = groups.get(key) ?? {};
    group[`${timing.at} ${timing.time}`] = timing;
    groups.set(key, group);
  }
  return [...groups.keys()]
    .sort()
    .flatMap((key) => Object.values(newest(groups.get(key) ?? {}, MOST.timings)))
    .sort((a, b) => a.at - b.at || a.time - b.time);
}

/** A daily card's result, whether it was built on its day or later. */
export function dailyIn(
  { dailies }: Progress,
  name: DailyName,
  day: number,
): DailyResult | undefined {
  return dailies[keyOf(name, day)] ?? dailies[keyOf(name, `${day} late`)];
}

/** Each daily card that has been built, once, by `NAME DAY`. */
export function dailiesOf({ dailies }: Progress): Keyed<DailyResult> {
  return Object.fromEntries(
    Object.entries(dailies).map(([key, result]) => {
      const card = key.replace(' late', '');
      return [card, dailies[card] ?? result];
    }),
  );
}

/** The days that count for a streak: those on which any of the day's own cards was built. */
export function daysOf({ dailies }: Progress): Set<number> {
  const onTime = Object.keys(dailies).filter((key) => !key.endsWith('late'));
  return new Set(onTime.map((key) => Number(key.split(' ')[1])));
}

/** Days in a row up to today, or up to yesterday while today's card is still to play. */
export function streakOf(days: ReadonlySet<number>, today: number): number {
  const last = days.has(today) ? today : today - 1;
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}

export function longestStreak(days: ReadonlySet<number>): number {
  const lastDays = [...days].filter((day) => !days.has(day + 1));
  return Math.max(0, ...lastDays.map((day) => streakOf(days, day)));
}

export function isEmpty(progress: Progress): boolean {
  return Object.values(progress).every((part: object) => Object.keys(part).length === 0);
}
