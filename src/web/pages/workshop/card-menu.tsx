import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { freshId } from '../../platform/fresh.js';
import { say } from '../../platform/i18n.js';
import { addCards } from '../../data/decks/merge.js';
import { listDecks, type Deck, type OwnCard } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';
import { DEAD_ENDS } from '../../ui/screen.js';
import { deleteCard } from './bin.js';
import { CardFacts } from './card-facts.js';
import { repeatLine, repeatOf } from './finding.js';
import { ICONS } from './icons.js';
import { ShareLink } from './send-menu.js';
import { openEditor } from './unfinished.js';
import { quoted } from './words.js';
import './card-menu.css';

interface CardMenuProps {
  deck: Deck;
  card: OwnCard;
}

/** One card of a deck, large, with what can be done to it. */
export function CardMenu({ deck, card }: CardMenuProps): JSX.Element {
  const repeat = repeatOf(card.pattern, deck.cards, deck.cards.indexOf(card));
  return (
    <>
      <CardFacts card={card} set={deck.set} remark={repeat && repeatLine(deck.cards, repeat)} />
      <div class="row">
        <Button primary icon={ICONS.edit} onClick={() => openEditor(deck, card)}>
          {t`Edit`}
        </Button>
        <Button icon="clear" onClick={() => deleteCard(deck.id, card)}>
          {t`Delete`}
        </Button>
        <ShareLink deck={{ title: null, set: deck.set, cards: [card] }} />
      </div>
      <CopyTo deck={deck} card={card} />
    </>
  );
}

function CopyTo({ deck, card }: CardMenuProps): JSX.Element | null {
  const [others] = useState(() =>
    listDecks().filter(({ id, set }) => id !== deck.id && set === deck.set),
  );
  const [chosen, setChosen] = useState(others[0]?.id);
  const [said, setSaid] = useState('');
  const target = others.find(({ id }) => id === chosen);
  if (!target) return null;
  const copy = (): void => {
    const isStored = addCards(target.id, [{ ...card, id: freshId() }]);
    setSaid(isStored ? t`Copied to ${{ deck: quoted(target.title) }}.` : say(DEAD_ENDS.deck));
  };
  return (
    <div class="copy-to">
      <Button onClick={copy}>{t`Copy to`}</Button>
      <select
        class="field"
        aria-label={t`Another deck`}
        value={chosen}
        onChange={(event) => setChosen(event.currentTarget.value)}
      >
        {others.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      <p role="status">{said}</p>
    </div>
  );
}
