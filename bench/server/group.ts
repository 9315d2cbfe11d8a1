import type { Random } from '../../src/cards/random.js';
import { between } from './hand.js';

/** The players of one room or party, who play until they are closed. */
export interface Group {
  close(): void;
}

/** What all the groups on one server have done and seen. */
export class Tally {
  moves = 0;
  /** Calls sent. Each must be in its round's verdict, or else be refused as too late. */
  calls = 0;
  judged = 0;
  late = 0;
  /** Sockets that the server closed, and refusals that honest play should never meet. */
  readonly faults: string[] = [];
  /** For each verdict, how long after the end of its hold the last of the four had it. */
  readonly delays: number[] = [];
  /** For each move that changed a count, how long it took to reach the last rival or the big screen. */
  readonly sightings: number[] = [];
  /** In parties: from the first player's getting each card to the last's, and from each call to its answer. */
  readonly spreads: number[] = [];
  readonly answers: number[] = [];
  /** In parties: what each player was sent in each round, as JSON. */
  readonly roundBytes: number[] = [];
  /** No round is ended any more, so that those calls that are on their way can be counted. */
  closing = false;
}

export const SEATS = 4;

/** From the card to the winning call, and from a player's being free to turn over to doing so. */
const RACE = [10_000, 30_000] as const;
export const TURN = [500, 1_500] as const;

/** The first race is joined part-way, so that rooms opened together are at once out of step. */
export function raceTime(random: Random, first: boolean): number {
  return between(random, RACE) * (first ? random() : 1);
}
