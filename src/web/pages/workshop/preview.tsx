import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Arrival } from '../../data/decks/merge.js';
import { Dialog } from '../../ui/dialog.js';
import { CardFacts } from './card-facts.js';
import { CardGrid } from './card-grid.js';
import { cardLabel } from './words.js';

/** The cards of a file or a link. Each can be looked at and built without storing anything. */
export function Preview({ set, cards }: Omit<Arrival, 'title'>): JSX.Element {
  const [place, setPlace] = useState(-1);
  const card = cards[place];
  return (
    <>
      <CardGrid cards={cards} onOpen={setPlace} />
      {card && (
        <Dialog title={cardLabel(card, place)} onClose={() => setPlace(-1)}>
          <CardFacts card={card} set={set} />
        </Dialog>
      )}
    </>
  );
}
