import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import type { StoredTry } from '../../data/stored-games.js';
import type { AsStored } from '../../platform/as-stored.js';
import { slot } from '../../platform/storage.js';
import type { Mode } from '../local/local-game.js';
import type { Save, SavePlace } from '../local/save.js';
import { tryFromFormat1, type RunFormat1 } from './format-1.js';
import { hearTry, type TryNotes } from './try.js';

/** The most games that are kept for each mode. */
const KEPT = 8;

/** The last played comes first. */
type Games = readonly {
  readonly key: string;
  readonly save: AsStored<Save<TryNotes>, StoredTry>;
}[];

/** `key` tells a mode's games apart, so that two tabs on different cards keep their own. */
export function soloPlace(mode: string, key: string): SavePlace<TryNotes> {
  const stored = slot<Games>(`solo.${mode}`, 2, {
    1: (old: readonly { key: string; run: RunFormat1 }[]): Games =>
      old.map((entry) => ({ key: entry.key, save: tryFromFormat1(mode, entry.key, entry.run) })),
  });
  const others = (games: Games = []): Games => games.filter((entry) => entry.key !== key);
  return {
    read: () => stored.read()?.find((entry) => entry.key === key)?.save,
    write: (save) =>
      void stored.update((games) => [{ key, save }, ...others(games)].slice(0, KEPT)),
    remove: () => void stored.update(others),
    watch: (listener) => stored.watch(listener),
  };
}

/** For one card that may be tried again and again. A `fresh` one keeps no record of its own. */
export function cardMode(mode: string, key: string, fresh: boolean): Mode<TryNotes> {
  return {
    place: soloPlace(mode, key),
    hear: (event, match, notes) => hearTry(event, match, notes, fresh),
    // A game with no move in it is forgotten, so its clock starts from zero next time.
    discardOnLeaving: ({ ending }, { traces }) => ending !== null || !traces[OWN_SEAT]?.length,
  };
}
