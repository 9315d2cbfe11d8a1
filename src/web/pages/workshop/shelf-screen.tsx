import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_SET } from '../../../rules/kumi.js';
import { navigate } from '../../platform/navigation.js';
import { addDeck, listDecks, type Deck } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';
import { SetField } from '../../play/set-up/set-field.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { Dialog } from '../../ui/dialog.js';
import { ErasureWarning } from '../../ui/erasure-warning.js';
import { Page } from '../../ui/page.js';
import { Poster } from '../../ui/poster.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { ICONS } from './icons.js';
import { useStored } from '../../data/decks/use-stored.js';
import { TitleForm } from './title-form.js';
import { UndoBar } from './undo-bar.js';
import { openEditor, Unfinished } from './unfinished.js';
import { Unsaved } from './unsaved.js';
import { summaryOf } from './words.js';
import './shelf-screen.css';
import './deck-list.css';

/** The deck that "Make a card" fills, so that a first card needs no deck to be set up. */
const FIRST_DECK = 'mine';

/** The workshop's first screen: the player's decks. */
export function ShelfScreen(): JSX.Element {
  const decks = useStored(listDecks);
  const [adding, setAdding] = useState(false);
  const [set, setSet] = useState(DEFAULT_SET);
  const mine = decks.find(({ id }) => id === FIRST_DECK) ?? {
    id: FIRST_DECK,
    title: t`My cards`,
    set: DEFAULT_SET,
  };
  return (
    <Page title={t`Workshop`} back="#/more" wide class="workshop">
      <div class="shelf">
        <Poster pattern={ROUTE_EMBLEMS.workshop}>
          <Button primary icon={ICONS.brush} onClick={() => openEditor(mine)}>
            {t`Make a card`}
          </Button>
          <div class="row">
            <Button icon={ICONS.add} onClick={() => setAdding(true)}>
              {t`New deck`}
            </Button>
            <Button icon={ICONS.import} href="#/workshop/import">
              {t`Import a deck`}
            </Button>
          </div>
        </Poster>
        <section class="stack">
          <Unfinished />
          <h2>{t`Your decks`}</h2>
          {decks.length === 0 ? (
            <p class="quiet no-decks">
              <span class="fan" />
              {t`None yet. Make a card, and your first deck begins!`}
            </p>
          ) : (
            <ul class="deck-list">
              {decks.map((deck) => (
                <DeckItem key={deck.id} deck={deck} />
              ))}
            </ul>
          )}
          {decks.length > 0 && (
            <p class="quiet">{t`Decks are kept in this browser. Share one to save a copy somewhere else.`}</p>
          )}
          {decks.length > 0 && <ErasureWarning />}
        </section>
      </div>
      <UndoBar />
      {adding && (
        <Dialog title={t`New deck`} onClose={() => setAdding(false)}>
          <TitleForm
            title={t`Deck ${{ number: decks.length + 1 }}`}
            onDone={(title) => navigate(`workshop/deck/${addDeck(title, set, []).id}`)}
          >
            <SetField value={set} onChange={setSet} />
          </TitleForm>
        </Dialog>
      )}
    </Page>
  );
}

function DeckItem({ deck }: { deck: Deck }): JSX.Element {
  return (
    <li>
      <Button bare href={`#/workshop/deck/${deck.id}`}>
        <span class="fan">
          {deck.cards.slice(-3).map(({ id, pattern }) => (
            <PatternPicture key={id} pattern={pattern} />
          ))}
        </span>
        <span>
          <strong>
            <bdi>{deck.title}</bdi>
          </strong>
          <span class="quiet">{summaryOf(deck)}</span>
          <Unsaved deckId={deck.id} />
        </span>
      </Button>
    </li>
  );
}
