import type { ShownCard } from '../cards/card.js';
import type { SetName } from '../rules/kumi.js';
import type { Call, Phase, RoundResult, Standing } from './match.js';
import type { SeatSetup } from './setup.js';

/** Who is looking. A watcher has no seat. */
export interface Viewer {
  readonly seat: number | null;
  readonly host: boolean;
}

export interface SeatView extends SeatSetup {
  readonly cards: number;
  readonly aside: boolean;
  readonly connected: boolean;
  /** How many Kumi are down, not where (J11). */
  readonly placed: number;
}

/** What only the viewer's own seat is told. Waits count from the moment of the view. */
export interface OwnView {
  readonly seat: number;
  readonly standing: Standing;
  /** This round's latest wrong call, with the full reason (J11). */
  readonly wrongCall: Call | null;
  readonly turnWait: number | null;
  readonly skipWait: number | null;
  readonly lockWait: number;
  /** With the `outlines` handicap, the layout whose outlines are drawn on the card. */
  readonly outlines: string | null;
  /** In a party, the total. Absent where the group plays together (P4). */
  readonly points?: number;
  /** Of those, the points for the last card. */
  readonly gained?: number;
  /** In a party, how many cards this player has built. */
  readonly built?: number;
  /** In a party, the time until a wrong call stops blocking the next (P3). */
  readonly callWait?: number;
}

/** A round that is won, and goes on for the slower players. */
export interface Waiting {
  readonly winner: number;
  /** The winner's counted time. Their layout stays secret until the verdict. */
  readonly time: number;
  /** Who is still finishing. */
  readonly seats: readonly number[];
  /** The longest that the round may still last. */
  readonly wait: number;
}

/** All that one viewer may know, as plain JSON. */
export interface View {
  readonly phase: Phase;
  readonly round: number;
  readonly set: SetName;
  readonly cardsToWin: number;
  readonly paused: boolean;
  /** Milliseconds since the phase began. */
  readonly clock: number;
  /** The cards still face down. */
  readonly deck: number;
  readonly turner: number;
  /** Only while it is raced for. Afterwards it is in `result`. */
  readonly card: ShownCard | null;
  readonly seats: readonly SeatView[];
  readonly result: RoundResult | null;
  readonly champion: number | null;
  /** Only while a table that waits for everyone is waiting. */
  readonly waiting?: Waiting;
  readonly own: OwnView | null;
}
