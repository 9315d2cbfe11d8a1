import type { Log } from '../../../match/event.js';
import { startEvent } from '../../../match/game.js';
import type { MatchSetup } from '../../../match/setup.js';
import type { RoundRecord } from '../../../match/match.js';
import type { Traces } from '../../../match/trace.js';

/** Format 2 of every game that lives in the page, as it stood at the time `now` of its own clock. */
export interface Save<Notes> {
  readonly log: Log;
  /** The cloths of the round being raced. */
  readonly traces: Traces;
  /** The finished rounds, for replays and challenge links. */
  readonly rounds: readonly RoundRecord[];
  readonly now: number;
  /** Whatever the mode keeps with its game. */
  readonly notes: Notes;
  /** New at each writing, so that a tab can tell its own save from another tab's. */
  readonly written?: { readonly id: string; readonly date: number };
}

/** Where one game is kept. */
export interface SavePlace<Notes> {
  read(): Save<Notes> | undefined;
  write(save: Save<Notes>): void;
  remove(): void;
  /** Calls back when another tab may have written. Gives a function that stops it. */
  watch(listener: () => void): () => void;
}

export function newSave<Notes>(setup: MatchSetup, notes: Notes): Save<Notes> {
  return { log: [startEvent(setup, 0)], traces: {}, rounds: [], now: 0, notes };
}
