import type { Command, Refusal } from './command.js';
import type { Happening, Match, Seat } from './match.js';
import type { MatchSetup } from './setup.js';
import type { Script } from './trace.js';
import type { View } from './view.js';

/** The events that a command causes, or the reason why it is refused. */
export type Ruling = readonly Happening[] | Refusal;

/** What will happen by itself if no command comes first, and in how many milliseconds. */
export interface Pending {
  readonly wait: number;
  readonly happening: () => Happening;
}

/**
 * The rules in which ways to play differ, all of them pure. The rulebook's race gives every one;
 * another ruleset spreads the one nearest to it, and overrides only what differs.
 */
export interface Ruleset {
  readonly seats: { readonly min: number; readonly max: number };
  readonly cardsNeeded: (setup: MatchSetup) => number;
  /** Whether each seat's first move of a round is logged, which `Seat.idleRounds` needs. */
  readonly notesEveryMover: boolean;

  /** Decides a command in place of the referee. `null` leaves it to the referee. */
  readonly overrule: (match: Match, command: Command, now: number) => Ruling | null;
  /** What happens by itself while the next card lies face down. */
  readonly beforeRound: (match: Match, now: number) => Pending | null;
  /** The time until a seat may turn over, or `null` if there is nothing for it to turn. */
  readonly turnWait: (match: Match, seat: Seat, now: number, host: boolean) => number | null;
  /** The round clock at which a seat sees the card, or `Infinity` while that is not known. */
  readonly revealTime: (match: Match, seat: number) => number;
  /** The moves of each bot or ghost in this round, by seat. Called once a round. */
  readonly scripts: (match: Match) => ReadonlyMap<number, Script>;
  /** Whether a wrong call made now leaves the seat racing. */
  readonly forgives: (match: Match, seat: Seat) => boolean;
  /** The time until a seat may skip the card, or `null` if it may not. */
  readonly skipWait: (match: Match, seat: Seat, host: boolean, now: number) => number | null;
  /** What happens by itself during the race, such as the end of the round. */
  readonly duringRound: (match: Match, now: number) => Pending | null;
  /** What must happen before a seat leaves the match. It is asked until it gives `null`. */
  readonly beforeLeaving: (match: Match, seat: number) => Happening | null;
  /** How long a round's verdict shows, in milliseconds. */
  readonly verdictTime: (match: Match) => number;
  /** Asked after each round: who has won the match, or `null` if it goes on. */
  readonly ending: (match: Match) => Match['ending'];
  /** The seats that a viewer's view lists. `own` is the viewer's, if they have one. */
  readonly seatsSeenBy: (match: Match, own: Seat | undefined) => readonly Seat[];
  /** Adds to a viewer's view, or hides part of it. */
  readonly view: (view: View, match: Match, now: number) => View;
}
