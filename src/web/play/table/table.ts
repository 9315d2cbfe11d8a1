import type { ReadonlySignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Action, Refusal } from '../../../match/command.js';
import type { RoundResult, RoundRecord } from '../../../match/match.js';
import type { View } from '../../../match/view.js';
import type { Look } from '../../../protocol/face.js';

/** A view, with the `performance.now()` of its arrival: its clock and waits count from then. */
export type TimedView = View & {
  readonly at: number;
  /** The game's clock stands still with no pause, as behind the menu: nothing is counting. */
  readonly stopped?: boolean;
};

export type Answers = Readonly<Record<'onYes' | 'onNo', () => void>>;

/**
 * One seat's, or one watcher's, place at a game. The screen sends it actions and draws the view
 * that comes back; whether the referee is in this page or in a room is the table's business.
 */
export interface Table {
  readonly view: ReadonlySignal<TimedView>;
  /** The latest refusal. A new object each time, so that the same one twice is told twice. */
  readonly refusal: ReadonlySignal<{ readonly reason: Refusal } | null>;
  /** The viewer's cloth as the table last knew it, in layout notation, to carry on from. */
  savedLayout(): string;
  /** Kumi that are laid for the viewer at the start, and that Clear leaves, in layout notation. */
  headStart?(): string;
  send(action: Action): void;
  /** Called after each drop, while racing. */
  move(layout: string): void;

  /** The match's finished rounds, oldest first, for replays. */
  rounds?(): readonly RoundRecord[];
  /** Where a seat has no name, the screen words one. */
  nameOf?(seat: number): string | null;
  /**
   * A person's face and colour, or `null` for their seat's. Without it, the viewer wears the look
   * kept on this device.
   */
  lookOf?: ((seat: number) => Look | null) | undefined;
  /** Whether a seat has been given up for good, though a won match still lists it. */
  isGone?(seat: number): boolean;
  /** How a round's end is shown and said, where its winner takes no card. */
  headlineOf?(result: RoundResult): string;
  /** Where a table knows better than the referee why a round is void. */
  voidHeadline?(round: number): string | undefined;
  /** Whether the viewer's last call in a round went unjudged, as one made offline may. */
  hasLateCall?(round: number): boolean;
  /** Rivals wait for their turn at this device, so nothing that is read aloud may help them (J11). */
  readonly overheard?: boolean;
  /** Asked before giving up, where the card cannot be tried again. */
  readonly GiveUpQuestion?: ComponentType<Answers> | undefined;
  /** Present for those who may pause. */
  pause?: ((paused: boolean) => void) | undefined;
  /** Present for those who may start a rematch. */
  rematch?: (() => void) | undefined;
  /** Stops the clock and hides the card behind the menu, where a table can. Gives the release. */
  hold?(): () => void;
  /** Holds back the next card while the player finishes a lost round, where a table can. */
  linger?(lingering: boolean): void;
}
