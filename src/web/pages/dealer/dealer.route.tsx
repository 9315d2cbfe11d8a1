import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ideaNamed } from '../../../cards/ideas.js';
import { say } from '../../platform/i18n.js';
import { navigate, type RouteProps } from '../../platform/navigation.js';
import { DealerScreen } from './dealer-screen.js';
import { LessonStart } from './lesson-start.js';
import { chooseSource, deckNews, state } from './state.js';
import { playableDeck } from '../../data/decks/store.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';

/**
 * `#/dealer` goes on with the cards in play, `#/dealer/deck/ID` deals the player's own, and
 * `#/dealer/lesson/IDEA` a lesson's.
 */
export default function Dealer({ path }: RouteProps): JSX.Element {
  const lesson = ideaNamed(/^lesson\/(.+)/.exec(path)?.[1]);
  return lesson ? <LessonStart idea={lesson} /> : <WithDeck path={path} />;
}

function WithDeck({ path }: RouteProps): JSX.Element | null {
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
  if (deck === undefined) return say(DEAD_ENDS.link);
  const cards = playableDeck(deck)?.cards;
  if (!cards) return say(DEAD_ENDS.deck);
  if (cards.length === 0)
    return t({ message: 'This deck has no card that can be built yet.', context: 'dealer screen' });
  if (deck !== state.peek().deck || deckNews(state.peek())) chooseSource({ deck });
  return null;
}
