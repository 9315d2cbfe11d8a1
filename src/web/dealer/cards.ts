import { useLayoutEffect, useState } from 'preact/hooks';
import { builtInDeck } from '../../cards/built-in.js';
import type { Card } from '../../cards/card.js';
import type { SetName } from '../../rules/kumi.js';
import { playableDeck } from '../decks/store.js';
import type { Source } from './desk.js';

export interface Cards {
  /** `null` for the built-in cards. */
  readonly title: string | null;
  readonly set: SetName;
  readonly cards: readonly Card[];
}

/** The cards of a source in their own order, or `null` while they load. */
export function useCards(source: Source): Cards | 'failed' | null {
  const { deck, set, level } = source;
  const key = [deck, set, level].join();
  const [loaded, setLoaded] = useState<{ key: string; cards: Cards | 'failed' }>();
  useLayoutEffect(() => {
    let wanted = true;
    void load(source)
      .catch(() => 'failed' as const)
      .then((cards) => wanted && setLoaded({ key, cards }));
    return () => (wanted = false);
  }, [key]);
  return loaded?.key === key ? loaded.cards : null;
}

async function load({ deck, set, level }: Source): Promise<Cards> {
  const own = deck === null ? undefined : playableDeck(deck);
  if (own?.cards.length) return own;
  const all = await builtInDeck(set);
  return { title: null, set, cards: all.filter((card) => [card.level, 'mixed'].includes(level)) };
}
