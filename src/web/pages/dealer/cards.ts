import { useLayoutEffect, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { cardsOf, type CardChoice } from '../../../cards/deal.js';
import { seededRandom } from '../../../cards/random.js';
import type { SetName } from '../../../rules/kumi.js';
import { chosenDeck, sourceOf } from '../../play/set-up/source.js';
import type { DealerState, Source } from './state.js';

export interface Cards {
  /** `null` unless it is one of the player's own decks. */
  readonly title: string | null;
  readonly set: SetName;
  readonly cards: readonly Card[];
}

export function choiceOf({ set, level, fresh = false, kind, deck }: Source): CardChoice {
  return { set, level, fresh, kind, deckId: deck };
}

/** The chosen cards in their own order, or `null` while they load. */
export function useCards(state: DealerState): Cards | 'failed' | null {
  const choice = choiceOf(state);
  const key = JSON.stringify([choice, state.seed]);
  const [loaded, setLoaded] = useState<{ key: string; cards: Cards | 'failed' }>();
  useLayoutEffect(() => {
    let wanted = true;
    void load(choice, state.seed)
      .catch(() => 'failed' as const)
      .then((cards) => wanted && setLoaded({ key, cards }));
    return () => (wanted = false);
  }, [key]);
  return loaded?.key === key ? loaded.cards : null;
}

/** Fresh cards come from the stored seed, so that every window has the same. */
async function load(choice: CardChoice, seed: string): Promise<Cards> {
  const source = sourceOf(choice);
  const cards = await cardsOf(source, seededRandom(seed));
  return { title: chosenDeck(choice)?.title ?? null, set: source.set, cards };
}
