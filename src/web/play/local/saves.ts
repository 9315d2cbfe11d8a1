import type { StoredMatch } from '../../data/stored-games.js';
import type { AsStored } from '../../platform/as-stored.js';
import { slot, type Slot } from '../../platform/storage.js';
import { forgetFormat1, matchFromFormat1, type MatchFormat1 } from './format-1.js';
import type { Plan } from './plan.js';
import type { Save } from './save.js';

/** `route` is the screen that plays it, as in `#/route/id`. */
interface Listed {
  readonly id: string;
  readonly route: string;
  readonly over: boolean;
  /** No card has been turned, so that nothing would be lost with it. */
  readonly untouched?: boolean;
}

const KEPT = 8;
const recent = slot<readonly Listed[]>('matches', 1);

/** Each match has a key of its own, so that two tabs on two matches do not overwrite each other. */
export function saveSlot(id: string): Slot<Save<Plan>> {
  return slot<AsStored<Save<Plan>, StoredMatch>>(`match.${id}`, 2, {
    1: (old: MatchFormat1) => matchFromFormat1(id, old),
  });
}

function linkOf({ route, id }: Listed): string {
  return `#/${route}/${id}`;
}

function isUnderWay({ over, untouched }: Listed): boolean {
  return !over && !untouched;
}

/** Puts a match first among the recent ones. Those under way are the last to be forgotten. */
export function listMatch(match: Listed): void {
  recent.update((before = []) => {
    const others = before.filter(({ id }) => id !== match.id);
    const ranked = [...others.filter(isUnderWay), ...others.filter((one) => !isUnderWay(one))];
    const forgotten = ranked.slice(KEPT - 1);
    for (const { id } of forgotten) {
      saveSlot(id).remove();
      forgetFormat1(id);
    }
    return [match, ...others.filter((one) => !forgotten.includes(one))];
  });
}

/** The matches that have been begun and not finished, the last played first. */
export function unfinishedMatches(): { readonly id: string; readonly link: string }[] {
  const listed = (recent.read() ?? []).filter(isUnderWay);
  return listed.map((match) => ({ id: match.id, link: linkOf(match) }));
}

/** The link to the first of those, or else to a match that has just been dealt. */
export function unfinishedMatch(): string | null {
  const listed = recent.read() ?? [];
  const match = listed.find(isUnderWay) ?? listed[0];
  return match && !match.over ? linkOf(match) : null;
}
