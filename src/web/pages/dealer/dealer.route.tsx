import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate, type RouteProps } from '../../platform/navigation.js';
import { appWords } from '../../platform/words.js';
import { DealerScreen } from './dealer-screen.js';
import { chooseSource, state } from './state.js';
import { dealerWords } from './words.js';
import { playableDeck } from '../../data/decks/store.js';
import { Trouble } from '../../ui/page.js';

/** `#/dealer` goes on with the cards in play, and `#/dealer/deck/ID` deals the player's own. */
export default function Dealer({ path }: RouteProps): JSX.Element | null {
  const [fault] = useState(() => follow(path));
  const followed = path !== '' && !fault;
  // Left in the address, the deck would replace a later choice at the next reload.
  useLayoutEffect(() => {
    if (followed) navigate('dealer', true);
  }, []);
  if (fault) return <Trouble message={fault} />;
  return followed ? null : <DealerScreen />;
}

/** Deals the link's deck, or says why not. */
function follow(path: string): string | null {
  if (path === '') return null;
  const deck = /^deck\/(.+)/.exec(path)?.[1];
  if (deck === undefined) return appWords.value.unknownLink;
  const cards = playableDeck(deck)?.cards;
  if (!cards) return appWords.value.noSuchDeck;
  if (cards.length === 0) return dealerWords.value.emptyDeck;
  if (deck !== state.peek().deck) chooseSource({ deck });
  return null;
}
