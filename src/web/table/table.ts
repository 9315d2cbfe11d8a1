import type { ReadonlySignal } from '@preact/signals';
import type { Action, Refusal } from '../../match/command.js';
import type { RoundRecord } from '../../match/trace.js';
import type { View } from '../../match/view.js';

/** A view, with the `performance.now()` of its arrival: its clock and waits count from then. */
export type TimedView = View & { readonly at: number };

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
  send(action: Action): void;
  /** Told after each drop, while racing. */
  move(layout: string): void;

  /** The match's finished rounds, oldest first, for replays. */
  rounds?(): readonly RoundRecord[];
  /** It adds its own results to the player's progress, so the screen must not. */
  readonly keepsScore?: boolean;
  /** Where a seat has no name, the screen words one. */
  nameOf?(seat: number): string | null;
  /** Present for those who may pause. */
  pause?: ((paused: boolean) => void) | undefined;
  /** Present for those who may start a rematch. */
  rematch?: (() => void) | undefined;
  /** Holds back the next card while the player finishes a lost round, where a table can. */
  linger?(lingering: boolean): void;
}
