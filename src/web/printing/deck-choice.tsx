import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { SET_NAMES, type SetName } from '../../rules/kumi.js';
import { appWords } from '../app/words.js';
import { listDecks, playable, type Deck } from '../decks/store.js';
import { printingWords } from './words.js';

const BUILT_IN_CARDS = 50;

interface DeckChoiceProps {
  /** One of the player's own decks, or the set of a built-in one. */
  value: Deck | SetName;
  onChange: (value: Deck | SetName) => void;
}

export function DeckChoice({ value, onChange }: DeckChoiceProps): JSX.Element {
  const [t, app] = [printingWords.value, appWords.value];
  const id = useId();
  const [options] = useState(() => [...SET_NAMES, ...listDecks()]);
  const keyOf = (deck: Deck | SetName): string => (typeof deck === 'string' ? deck : deck.id);
  const leftOut = typeof value === 'string' ? 0 : value.cards.length - playable(value).cards.length;
  return (
    <div class="printing-deck">
      <label for={id}>{t.deck}</label>
      <select
        class="field"
        id={id}
        value={keyOf(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex] ?? value)}
      >
        {options.map((deck) => (
          <option key={keyOf(deck)} value={keyOf(deck)}>
            {typeof deck === 'string'
              ? t.deckName(app.sets[deck], BUILT_IN_CARDS)
              : t.deckName(deck.title, playable(deck).cards.length)}
          </option>
        ))}
      </select>
      {leftOut > 0 && <p class="printing-fault">{t.leftOut(leftOut)}</p>}
    </div>
  );
}
