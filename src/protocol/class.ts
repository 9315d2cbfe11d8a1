// What the server knows of a class (K1 to K8): numbers, looks and results, and never a name.
// These shapes pass between the server and the game's own page. Times are in milliseconds, and
// moments count from 1970.
import type { Card, Level } from '../cards/card.js';
import type { Idea } from '../cards/ideas.js';
import type { Handicap } from '../match/setup.js';
import type { Step, Trace } from '../match/trace.js';
import type { SetName } from '../rules/kumi.js';
import type { Look } from './face.js';
import type { Attempt } from './report.js';

export const CLASS_LIMITS = {
  pupils: 100,
  /** In characters, for a pupil's name and for the class's title. Only the page can check it. */
  name: 60,
  /** The length of the encrypted list. */
  list: 200_000,
  /** In one homework. */
  cards: { min: 3, max: 30 },
  /** For one class, withdrawn ones included. */
  homework: 1_000,
  /** For one pupil. */
  results: 2_000,
  /** For one card. Of more, the first ones and the last are kept. */
  calls: 50,
  /** A class is erased so many days after its teacher last opened it. */
  days: 400,
} as const;

/** The first ones and the last. */
export function keptCalls<Call>(calls: readonly Call[]): readonly Call[] {
  const most = CLASS_LIMITS.calls;
  return calls.length > most ? [...calls.slice(0, most - 1), ...calls.slice(-1)] : calls;
}

export interface Pupil {
  /** From 1. A class never gives a number out twice. */
  readonly number: number;
  /** No two in a class share one, since it stands for the name on every other screen. */
  readonly look: Look;
  /** As the host of the class's last party left it (K6). */
  readonly handicap: Handicap;
}

/** What homework is about. It holds nothing typed, so an own deck's title is not in it. */
export type Topic =
  | { readonly kind: 'lesson'; readonly idea: Idea }
  | { readonly kind: 'level'; readonly level: Level | 'mixed' }
  | { readonly kind: 'own' };

export interface Due {
  /** As the teacher chose it, like `2027-01-08`. */
  readonly date: string;
  /** The end of that day where she was. */
  readonly at: number;
}

export interface HomeworkHead {
  /** Chosen by the teacher's page, so that a request that is sent twice sets it once. */
  readonly id: string;
  readonly topic: Topic;
  readonly set: SetName;
  readonly setAt: number;
  readonly due: Due | null;
}

export interface Homework extends HomeworkHead {
  /** An own card has no name here. */
  readonly cards: readonly Card[];
  readonly pupils: readonly number[];
  /** It was set for the whole class, so a newcomer may get it too. */
  readonly forAll: boolean;
  /** It is no longer offered. What was done of it stays in the record. */
  readonly withdrawn: boolean;
}

/** How many of a homework's cards a pupil has finished, has built, and has finished late. */
export type HomeworkProgress = readonly [pupil: number, done: number, built: number, late: number];

export interface HomeworkSummary extends HomeworkHead, Pick<Homework, 'forAll' | 'withdrawn'> {
  readonly cards: number;
  /** Of each pupil who has it. */
  readonly progress: readonly HomeworkProgress[];
}

/** One pupil's one try at one card. A card for which they had no fair chance has none (P8). */
export interface Result extends Pick<Attempt, 'time' | 'wrongCalls'> {
  readonly from: 'homework' | 'party';
  /** The homework's id, or that of the party's report. With `index` it names the result. */
  readonly work: string;
  /** Among that work's cards, from 0. */
  readonly index: number;
  /** When the try ended. */
  readonly at: number;
  readonly set: SetName;
  readonly card: Card;
  readonly ideas: readonly Idea[];
  readonly result: Exclude<Attempt['result'], 'absent'>;
  readonly hints: number;
  readonly outlines: boolean;
  readonly late: boolean;
  /** In a party, that of the whole round. */
  readonly duration: number;
  /** The layout when the try ended. */
  readonly cloth: string;
}

export interface ReplayedResult extends Result {
  readonly trace: Trace;
}

/** Of so many cards, so many were built alone (K7). */
export interface Share {
  readonly alone: number;
  readonly of: number;
}

/** An idea that no card has needed yet is left out. */
export type Standings = Readonly<Partial<Record<Idea, Share>>>;

export interface PupilSummary extends Pupil {
  /** Cards in all, from parties and homework. */
  readonly tried: number;
  readonly built: number;
  readonly standings: Standings;
}

/** The class page. */
export interface ClassView {
  /** Opens nothing, so it may be shown and logged. */
  readonly id: string;
  /** The title, the names and the passes, as the teacher's browser encrypted them. */
  readonly list: string;
  /** Raised by each edit. */
  readonly version: number;
  /** The highest number that a pupil has ever had. */
  readonly lastPupil: number;
  /** When the class will be erased, unless it is opened again (K8). */
  readonly keptUntil: number;
  /** By number. */
  readonly pupils: readonly PupilSummary[];
  /** The newest first. */
  readonly homework: readonly HomeworkSummary[];
}

/** One of a pupil's homeworks. */
export interface Assignment extends HomeworkHead {
  readonly cards: readonly Card[];
  /** The results that have arrived, by the card's index. */
  readonly done: readonly (Pick<Result, 'result' | 'late'> | null)[];
}

/** All that a pass opens (K3). */
export interface Inbox extends Pick<Pupil, 'number' | 'look'> {
  /** The class's id. */
  readonly class: string;
  /** The 20 newest that are unfinished and the 3 newest that are finished, the newest first. */
  readonly homework: readonly Assignment[];
  /** The code of the class's party, while one is on (K6). */
  readonly party: string | null;
}

/** A finished try, as a pupil's device tells it. The server judges the calls again (K5). */
export interface Try extends Pick<ReplayedResult, 'index' | 'hints' | 'duration'> {
  readonly homework: string;
  /** In order. With no right one, the card was given up. */
  readonly calls: readonly Step[];
  readonly trace: Trace;
  /** How long ago it ended. Unlike a moment, that is right on a device whose clock is not. */
  readonly age: number;
}

/**
 * What has so far kept an unfinished card from being built alone (K7). A device tells it at once,
 * since the pupil may finish the card on another (K4). Each list has the first `CLASS_LIMITS.calls`.
 */
export interface Slips extends Pick<Try, 'homework' | 'index'> {
  /** How long ago each was asked for. */
  readonly hints: readonly number[];
  /** The wrong ones, each with how long ago it was made. */
  readonly calls: readonly (Step & { readonly age: number })[];
}
