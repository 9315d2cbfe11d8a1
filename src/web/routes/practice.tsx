import type { JSX } from 'preact';
import { builtInDeck } from '../../cards/built-in.js';
import { LEVELS, type Card } from '../../cards/card.js';
import { SET_NAMES, type SetName } from '../../rules/kumi.js';
import type { RouteProps } from '../app/router.js';
import { appWords } from '../app/words.js';
import { playableDeck } from '../decks/store.js';
import { builtInDecks, DeckGallery, Gallery } from '../solo/gallery.js';
import { Loaded } from '../solo/loaded.js';
import { DeckCard, FreshCards } from '../solo/practice-screen.js';
import { soloWords } from '../solo/words.js';
import { Trouble } from '../ui/page.js';

/** `#/practice`, and under it `SET/N`, `fresh/SET/LEVEL`, `deck/ID` and `deck/ID/N`. */
export default function Practice({ path }: RouteProps): JSX.Element {
  const [first, second = '', third] = path.split('/');
  if (!first) return <Loaded load={builtInDecks}>{(decks) => <Gallery decks={decks} />}</Loaded>;
  if (first === 'deck') return ownDeck(second, third);

  const set = SET_NAMES.find((name) => name === (first === 'fresh' ? second : first));
  if (!set) return unknown();
  if (first === 'fresh') {
    const level = [...LEVELS, 'mixed' as const].find((name) => name === third);
    return level ? <FreshCards set={set} level={level} /> : unknown();
  }
  return (
    <Loaded load={() => builtInDeck(set)}>
      {(cards) => numbered({ set, cards }, second, set, 'practice')}
    </Loaded>
  );
}

function ownDeck(id: string, number: string | undefined): JSX.Element {
  const t = soloWords.value.practice;
  const deck = playableDeck(id);
  if (!deck) return <Trouble message={t.noDeck} />;
  if (deck.cards.length === 0) return <Trouble message={t.emptyDeck} />;
  if (!number) return <DeckGallery deck={deck} />;
  return numbered(deck, number, `deck/${id}`, `practice/deck/${id}`);
}

function numbered(
  { set, cards }: { set: SetName; cards: readonly Card[] },
  text: string,
  path: string,
  gallery: string,
): JSX.Element {
  const number = Number(text);
  const card = cards[number - 1];
  return card ? (
    <DeckCard {...{ set, card, number, path, gallery }} of={cards.length} />
  ) : (
    unknown()
  );
}

function unknown(): JSX.Element {
  return <Trouble message={appWords.value.unknownLink} />;
}
