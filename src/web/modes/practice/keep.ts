import type { Card } from '../../../cards/card.js';
import type { SetName } from '../../../rules/kumi.js';
import { cardKey, FRESH } from '../../data/progress/progress.js';
import { addProgress } from '../../data/progress/store.js';
import type { Mode } from '../../play/local/local-game.js';
import { isDealtToChild } from '../../play/solo/child.js';
import { cardMode } from '../../play/solo/saves.js';
import { cardOf, hearTry, solveOf, type TryNotes } from '../../play/solo/try.js';

function isFresh({ name, ownNumber }: Card): boolean {
  return name === null && !ownNumber;
}

/** Where the album keeps a card's stars. */
export function albumKey(set: SetName, card: Card): string {
  return cardKey(set, card) + (isFresh(card) ? FRESH : '');
}

let lastPlayed: string | null = null;

/** The key of the card that was played since the album was last shown, if one was. */
export function takeLastPlayed(): string | null {
  const key = lastPlayed;
  lastPlayed = null;
  return key;
}

export function notePlayed(key: string): void {
  lastPlayed = key;
}

/** In practice every card keeps its stars: a fresh one too, among the latest of its sort. */
export function practiceMode(saveKey: string): Mode<TryNotes> {
  return {
    ...cardMode('practice', saveKey, false),
    hear(event, match, before) {
      const fresh = event.type === 'ended' && isFresh(cardOf(match));
      const notes = hearTry(event, match, before, fresh);
      const [stars, solve] = [notes.award?.stars, solveOf(match)];
      if (fresh && stars && solve) {
        const time = notes.helped || isDealtToChild(match) ? null : Math.round(solve.time);
        const record = { at: Date.now(), time, stars };
        addProgress({ cards: { [albumKey(match.set, cardOf(match))]: record } });
      }
      return notes;
    },
  };
}
