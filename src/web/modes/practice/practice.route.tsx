import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { builtInDeck } from '../../../cards/built-in.js';
import { CARD_IDEAS, CARD_KINDS, LEVELS, type Card } from '../../../cards/card.js';
import { settled } from '../../../cards/deal.js';
import { SET_NAMES, type SetName } from '../../../rules/kumi.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { playableDeck } from '../../data/decks/store.js';
import { builtInDecks, DeckGallery, Gallery } from './gallery.js';
import { Loaded } from '../../play/solo/loaded.js';
import { DeckCard, Endless } from './practice-screen.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';

/**
 * `#/practice`, and under it `SET/N`, `fresh/SET/LEVEL`, `fresh/SET/KIND`, `fresh/SET/KIND/LEVEL`,
 * `deck/ID`, `deck/ID/N` and `deck/ID/KIND`. Those under `fresh` may end in `/IDEA`.
 */
export default function Practice({ path }: RouteProps): JSX.Element {
  const idea = CARD_IDEAS.find((name) => path.startsWith('fresh/') && path.endsWith(`/${name}`));
  const [first, second = '', third, fourth = 'mixed'] = path
    .split('/')
    .filter((part) => part !== idea);
  if (!first) return <Loaded load={builtInDecks}>{(decks) => <Gallery decks={decks} />}</Loaded>;
  if (first === 'deck') return ownDeck(second, third);

  const set = SET_NAMES.find((name) => name === (first === 'fresh' ? second : first));
  if (!set) return unknown();
  if (first === 'fresh') {
    const kind = CARD_KINDS.find((name) => name === third);
    const level = [...LEVELS, 'mixed' as const].find((name) => name === (kind ? fourth : third));
    if (!level) return unknown();
    const source = settled({ set, level, kind, idea });
    return (
      <Endless
        source={source}
        saveKey={[source.set, source.level, kind ?? [], idea ?? []].flat().join(' ')}
      />
    );
  }
  return (
    <Loaded load={() => builtInDeck(set)}>
      {(cards) => numbered({ set, cards }, second, set, 'practice')}
    </Loaded>
  );
}

function ownDeck(id: string, number: string | undefined): JSX.Element {
  const deck = playableDeck(id);
  if (!deck) return <Trouble message={say(DEAD_ENDS.deck)} />;
  if (deck.cards.length === 0)
    return <Trouble message={t`This deck has no card that can be built yet.`} />;
  if (!number) return <DeckGallery deck={deck} />;
  const kind = CARD_KINDS.find((name) => name === number);
  if (kind) {
    const source = settled({ set: deck.set, level: 'mixed', deck: deck.cards, kind });
    return <Endless source={source} saveKey={`${id} ${kind}`} />;
  }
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
  return <Trouble message={say(DEAD_ENDS.link)} />;
}
