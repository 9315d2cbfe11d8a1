import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { builtInDeck } from '../../../cards/built-in.js';
import { CARD_IDEAS, CARD_KINDS, LEVELS } from '../../../cards/card.js';
import { settled } from '../../../cards/deal.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import { playableDeck } from '../../data/decks/store.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { Loaded } from '../../play/solo/loaded.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { Album, builtInDecks, DeckAlbum, ownPracticeDeck } from './album.js';
import { DeckCard, Endless } from './practice-screen.js';
import { cardsAs, type PracticeDeck } from './shelves.js';

/**
 * `#/practice`, and under it `SET/N[/KIND]`, `fresh/SET/LEVEL`, `fresh/SET/KIND[/LEVEL]`, `deck/ID`,
 * `deck/ID/N[/KIND]` and `deck/ID/KIND`. Those under `fresh` may end in `/IDEA`.
 */
export default function Practice({ path }: RouteProps): JSX.Element {
  const [first, ...rest] = path.split('/');
  if (!first) return <Loaded load={builtInDecks}>{(decks) => <Album decks={decks} />}</Loaded>;
  if (first === 'deck') return ownDeck(rest);
  if (first === 'fresh') return fresh(rest);
  const set = SET_NAMES.find((name) => name === first);
  if (!set) return unknown();
  return (
    <Loaded load={() => builtInDeck(set)}>
      {(cards) => numbered({ set, cards, path: set }, rest, 'practice')}
    </Loaded>
  );
}

function fresh(parts: readonly string[]): JSX.Element {
  const idea = CARD_IDEAS.find((name) => name === parts.at(-1));
  const [first, second, third = 'mixed'] = idea ? parts.slice(0, -1) : parts;
  const set = SET_NAMES.find((name) => name === first);
  const kind = CARD_KINDS.find((name) => name === second);
  const level = [...LEVELS, 'mixed' as const].find((name) => name === (kind ? third : second));
  if (!set || !level) return unknown();
  const source = settled({ set, level, kind, idea });
  const saveKey = [source.set, source.level, kind, idea].filter(Boolean).join(' ');
  return <Endless source={source} saveKey={saveKey} />;
}

function ownDeck([id = '', ...rest]: readonly string[]): JSX.Element {
  const deck = playableDeck(id);
  if (!deck) return <Trouble message={say(DEAD_ENDS.deck)} />;
  if (deck.cards.length === 0)
    return <Trouble message={t`This deck has no card that can be built yet.`} />;
  if (!rest[0]) return <DeckAlbum deck={deck} />;
  const kind = CARD_KINDS.find((name) => name === rest[0]);
  if (kind) {
    const source = settled({ set: deck.set, level: 'mixed', deck: deck.cards, kind });
    return <Endless source={source} saveKey={`${id} ${kind}`} />;
  }
  return numbered(ownPracticeDeck(deck), rest, `practice/deck/${id}`);
}

function numbered(
  deck: PracticeDeck,
  [text, variant]: readonly string[],
  album: string,
): JSX.Element {
  const number = Number(text);
  const kind = CARD_KINDS.find((name) => name === variant);
  if (!deck.cards[number - 1] || (variant && !kind)) return unknown();
  const cards = cardsAs(deck, kind, number);
  return (
    <Loaded load={() => Promise.all([cards.next(), cards.next()])}>
      {([{ value: shown }, { value: following }]) =>
        shown?.number === number ? (
          <DeckCard {...{ deck, following, album }} {...shown} />
        ) : (
          unknown()
        )
      }
    </Loaded>
  );
}

function unknown(): JSX.Element {
  return <Trouble message={say(DEAD_ENDS.link)} />;
}
