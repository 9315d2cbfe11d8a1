import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RouteProps } from '../app/router.js';
import { appWords } from '../app/words.js';
import { DealerScreen } from '../dealer/dealer-screen.js';
import { chooseSource, desk } from '../dealer/desk.js';
import { dealerWords } from '../dealer/words.js';
import { playableDeck } from '../decks/store.js';
import { togetherWords } from '../together/words.js';
import { Trouble } from '../ui/page.js';

/** `#/dealer` deals the built-in cards, and `#/dealer/deck/ID` the player's own. */
export default function Dealer({ path }: RouteProps): JSX.Element {
  const [fault] = useState(() => follow(path));
  return fault ? <Trouble message={fault} /> : <DealerScreen />;
}

/** Puts the link's deck on the desk, or says why not. */
function follow(path: string): string | null {
  const deck = /^deck\/(.+)/.exec(path)?.[1] ?? null;
  if (deck !== null) {
    const cards = playableDeck(deck)?.cards;
    if (!cards) return togetherWords.value.noSuchDeck;
    if (cards.length === 0) return dealerWords.value.emptyDeck;
  } else if (path !== '') return appWords.value.unknownLink;
  if (deck !== desk.peek().deck) chooseSource({ deck });
  return null;
}
