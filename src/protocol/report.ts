import type { Card } from '../cards/card.js';
import type { Scoring } from '../match/party.js';
import type { Trace } from '../match/trace.js';
import type { Verdict } from '../rules/judge.js';
import type { SetName } from '../rules/kumi.js';
import type { Look } from './face.js';

export const REPORT_FORMAT = 1;

/** One player on one card. Times are in milliseconds. */
export interface Attempt {
  readonly result: 'correct' | 'gave-up' | 'unfinished' | 'absent';
  /** The counted time of the right call. */
  readonly time: number | null;
  readonly points: number;
  readonly wrongCalls: readonly {
    readonly verdict: Verdict;
    readonly layout: string;
    readonly time: number;
  }[];
  /** For the replay. */
  readonly trace: Trace;
}

export interface ReportPerson {
  readonly seat: number;
  /** `null` for a generated name, which is worded from `look`. */
  readonly name: string | null;
  readonly look: Look;
  readonly team: number | null;
  /** Removed during the party, and not back before its end. They keep their points, but no place. */
  readonly removed?: true;
  /** Their number in the report's class. A guest has none. */
  readonly pupil?: number;
}

export interface ReportPlayer extends ReportPerson {
  readonly points: number;
  /** One for each of the report's cards. */
  readonly attempts: readonly Attempt[];
}

/** A party so far, for its host. Plain JSON, which the page keeps as it is. */
export interface Report {
  readonly format: typeof REPORT_FORMAT;
  /** The same for every report of one party. It opens nothing. */
  readonly id: string;
  /** When the last card ended, in milliseconds since 1970. `null` before the first. */
  readonly at: number | null;
  readonly set: SetName;
  readonly scoring: Scoring;
  /** The id of the class whose party it was. */
  readonly class?: string;
  /** Those played, in order, each with how long its round lasted. */
  readonly cards: readonly { readonly card: Card; readonly duration: number }[];
  readonly players: readonly ReportPlayer[];
}

// The rest is between the server and the game's own page, and may change.

/** As many as fit in a request. A party with more, by its leavers, sends the others every time. */
export const MAX_HELD_PLAYERS = 300;

/** What a page holds of a report. */
export interface Held {
  readonly id: string;
  readonly cards: number;
  /** A checksum of each person. */
  readonly players: number[];
}

/** What that page lacks, up to one card at a time. */
export interface ReportUpdate extends Omit<Report, 'cards' | 'players'> {
  /** How many cards the whole report has. */
  readonly played: number;
  /** The index of the first card that the page lacks. */
  readonly next: number;
  /** That card, if it has been played, with the attempts by seat. */
  readonly card:
    (Report['cards'][number] & { readonly attempts: Readonly<Record<number, Attempt>> }) | null;
  /** The people who are new or have changed, and the held checksums that fit nobody now. */
  readonly changed: readonly ReportPerson[];
  readonly stale: readonly number[];
}
