import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { changeDeck, readDeck, type Deck } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { ErasureWarning } from '../../ui/erasure-warning.js';
import { Page } from '../../ui/page.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { deleteDeck } from './bin.js';
import { CardGrid } from './card-grid.js';
import { CardMenu } from './card-menu.js';
import { ICONS } from './icons.js';
import { PlayMenu } from './play-menu.js';
import { SendMenu } from './send-menu.js';
import { useStored } from '../../data/decks/use-stored.js';
import { TitleForm } from './title-form.js';
import { UndoBar } from './undo-bar.js';
import { openEditor, Unfinished } from './unfinished.js';
import { Unsaved } from './unsaved.js';
import { cardLabel, summaryOf } from './words.js';
import './deck-bar.css';

const MENU_TITLES = {
  play: msg`Play these cards`,
  rename: msg`Rename the deck`,
  send: msg`Share`,
};

export function DeckScreen({ id }: { id: string }): JSX.Element | null {
  const deck = useStored(() => readDeck(id));
  const [wasThere] = useState(deck !== undefined);
  // Deleted, here or in another tab: the shelf offers to undo that.
  useLayoutEffect(() => {
    if (wasThere && !deck) navigate('workshop', true);
  }, [deck]);
  if (deck) return <Cards deck={deck} />;
  return wasThere ? null : (
    <Trouble message={say(DEAD_ENDS.deck)}>
      <Button primary href="#/workshop">
        {t`Your decks`}
      </Button>
    </Trouble>
  );
}

function Cards({ deck }: { deck: Deck }): JSX.Element {
  const [menu, setMenu] = useState<'play' | 'send' | 'rename' | null>(null);
  const [cardId, setCardId] = useState<string>();
  const index = deck.cards.findIndex(({ id }) => id === cardId);
  const card = deck.cards[index];
  // Forgets the chosen card, or its menu would open again when its deletion is undone.
  useLayoutEffect(() => setCardId(card?.id), [card?.id]);
  const rename = (title: string): void => {
    changeDeck(deck.id, (now) => ({ ...now, title }));
    setMenu(null);
  };
  return (
    <Page title={deck.title} back="#/workshop" wide class="workshop">
      <div class="deck-bar">
        <p class="quiet">{summaryOf(deck)}</p>
        <Button
          round
          icon={ICONS.edit}
          label={t`Rename the deck`}
          onClick={() => setMenu('rename')}
        />
        <Button round icon="clear" label={t`Delete the deck`} onClick={() => deleteDeck(deck.id)} />
        <div class="row">
          <Button
            primary
            icon="play"
            disabled={!deck.cards.some(({ level }) => level)}
            onClick={() => setMenu('play')}
          >
            {t`Play`}
          </Button>
          <Button
            icon={ICONS.send}
            disabled={deck.cards.length === 0}
            onClick={() => setMenu('send')}
          >
            {t`Share`}
          </Button>
        </div>
      </div>
      <Unsaved deckId={deck.id} />
      <Unfinished deckId={deck.id} />
      <CardGrid cards={deck.cards} onOpen={(place) => setCardId(deck.cards[place]?.id)}>
        <li>
          <Button bare class="own-card new-card" icon={ICONS.add} onClick={() => openEditor(deck)}>
            {t`New card`}
          </Button>
        </li>
      </CardGrid>
      {deck.cards.length > 0 && <ErasureWarning />}
      <UndoBar />
      {card && (
        <Dialog title={cardLabel(card, index)} onClose={() => setCardId(undefined)}>
          <CardMenu deck={deck} card={card} />
        </Dialog>
      )}
      {menu && (
        <Dialog title={say(MENU_TITLES[menu])} onClose={() => setMenu(null)}>
          {menu === 'play' && <PlayMenu deck={deck} storedId={() => deck.id} />}
          {menu === 'send' && <SendMenu deck={deck} />}
          {menu === 'rename' && <TitleForm title={deck.title} onDone={rename} />}
        </Dialog>
      )}
    </Page>
  );
}
