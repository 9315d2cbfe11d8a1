import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { filledUp } from '../../../cards/deal.js';
import type { PlayableDeck } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';

interface FillUpProps {
  deck: Pick<PlayableDeck, 'set' | 'cards'>;
  /** From `cardsNeeded`. */
  needed: number;
  /** Gets the deck's cards and the added ones. The stored deck stays as it is. */
  onFilled: (cards: Card[]) => void;
}

/** Says that a deck is too small for a match (J10), and offers more cards. Empty if it is not. */
export function FillUp({ deck, needed, onFilled }: FillUpProps): JSX.Element | null {
  const [failed, setFailed] = useState(false);
  const has = deck.cards.length;
  if (has >= needed) return null;
  const fill = (): void => {
    filledUp(deck, needed, Math.random).then(onFilled, () => setFailed(true));
  };
  return (
    <div class="stack">
      <p role="status">
        {failed
          ? t`Part of the game did not load. Check your connection.`
          : t`This match needs ${needed} cards, and the deck has ${has} to play.`}
      </p>
      <Button primary onClick={fill}>
        {t`Fill up with ${plural({ missing: needed - has }, { one: '# built-in card', other: '# built-in cards' })}`}
      </Button>
    </div>
  );
}
