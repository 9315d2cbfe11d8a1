import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { asCardsOf, keepDeck, namesakeOf, type Arrival } from '../../data/decks/merge.js';
import { readDeck, without, type Deck } from '../../data/decks/store.js';
import { useStored } from '../../data/decks/use-stored.js';
import { formatList } from '../../platform/format.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { updateDeck } from './bin.js';
import { cardToShow } from './card-grid.js';
import { ICONS } from './icons.js';
import { cardLabel, quoted } from './words.js';

const NAMES_SHOWN = 5;

interface KeepProps {
  arrival: Arrival;
  primary?: boolean;
  /** Called with the id of the deck that now holds the cards. */
  onKept: (id: string) => void;
}

/** Adds a file's or a link's deck. If it may be a new version of one of the player's, it asks. */
export function KeepButton({ arrival, primary, onKept }: KeepProps): JSX.Element {
  const [askedOf, setAskedOf] = useState<string>();
  const namesake = useStored(() => (askedOf ? readDeck(askedOf) : undefined), [askedOf]);
  const keep = (): void => {
    const id = namesakeOf(arrival)?.id;
    if (id) setAskedOf(id);
    else onKept(keepDeck(arrival));
  };
  return (
    <>
      <Button primary={primary} icon={ICONS.add} onClick={keep}>
        {t`Add to my decks`}
      </Button>
      {namesake && (
        <Dialog
          title={t`You already have ${{ name: quoted(namesake.title) }}`}
          onClose={() => setAskedOf(undefined)}
        >
          <UpdateOffer deck={namesake} arrival={arrival} onKept={onKept} />
        </Dialog>
      )}
    </>
  );
}

function UpdateOffer({ deck, arrival, onKept }: KeepProps & { deck: Deck }): JSX.Element {
  const cards = useMemo(() => asCardsOf(deck, arrival.cards), [deck, arrival.cards]);
  const [added, gone] = [without(cards, deck.cards), without(deck.cards, cards)];
  const names = gone
    .slice(0, NAMES_SHOWN)
    .map((card) => quoted(cardLabel(card, deck.cards.indexOf(card))));
  // With no name or pattern in common, it is more likely someone else's deck of the same title.
  const known = new Set(deck.cards.flatMap(({ name, pattern }) => [pattern, name ?? pattern]));
  const isAkin =
    gone.length === 0 ||
    cards.some(({ name, pattern }) => known.has(pattern) || known.has(name ?? pattern));
  const update = (): void => {
    cardToShow.value = added[0]?.id ?? null;
    updateDeck(deck, cards);
    onKept(deck.id);
  };
  return (
    <>
      {added.length > 0 && (
        <p>{t`Updating it brings in ${plural({ cards: added.length }, { one: '# new or changed card', other: '# new or changed cards' })}.`}</p>
      )}
      {gone.length > 0 && (
        <p>{t`Updating it replaces or takes out ${plural({ cards: gone.length }, { one: '# card', other: '# cards' })}: ${{ names: formatList(gone.length > NAMES_SHOWN ? [...names, '…'] : names) }}`}</p>
      )}
      {added.length + gone.length === 0 && <p>{t`Only the order of the cards is different.`}</p>}
      <p class="quiet">{t`An update can be undone.`}</p>
      <div class="row">
        <Button primary={isAkin} onClick={update}>
          {t`Update my deck`}
        </Button>
        <Button primary={!isAkin} onClick={() => onKept(keepDeck(arrival))}>
          {t`Keep both`}
        </Button>
      </div>
    </>
  );
}
