import type { Log } from '../../match/event.js';
import type { RoundRecord, Traces } from '../../match/trace.js';
import { slot, type Slot } from '../app/storage.js';
import type { Plan } from './plan.js';

/** A match on this device, as it stood at the time `now` of its own clock. */
export interface Save {
  readonly plan: Plan;
  readonly log: Log;
  readonly traces: Traces;
  readonly now: number;
}

/** `route` is the screen that plays it, as in `#/route/id`. */
interface Listed {
  readonly id: string;
  readonly route: string;
  readonly over: boolean;
}

const KEPT = 8;
const recent = slot<readonly Listed[]>('matches', 1);

/** Each match has keys of its own, so that two tabs do not overwrite each other. */
export function saveSlot(id: string): Slot<Save> {
  return slot(`match.${id}`, 1);
}

/** The finished rounds of a match, for replays. Apart from the save, which every drop rewrites. */
export function roundsSlot(id: string): Slot<readonly RoundRecord[]> {
  return slot(`rounds.${id}`, 1);
}

/** Puts a match first among the recent ones, and forgets the oldest. */
export function listMatch(match: Listed): void {
  recent.update((before = []) => {
    const all = [match, ...before.filter(({ id }) => id !== match.id)];
    for (const { id } of all.slice(KEPT)) {
      saveSlot(id).remove();
      roundsSlot(id).remove();
    }
    return all.slice(0, KEPT);
  });
}

/** The link to the match last played, if it is unfinished. */
export function unfinishedMatch(): string | null {
  const last = recent.read()?.[0];
  return last && !last.over ? `#/${last.route}/${last.id}` : null;
}
