import { useLayoutEffect, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { cardsOf, settled, type CardSource } from '../../../cards/deal.js';
import { lessonCards } from '../../../cards/lessons.js';
import { unseenFirst } from '../../../cards/order.js';
import { seededRandom } from '../../../cards/random.js';
import { cardAt, reveal } from '../../../match/dealer.js';
import { noteSeen, seenLately } from '../../play/local/seen.js';
import { changeState, state, type DealerState, type Pile } from './state.js';

/** Makes the pile of the chosen cards, and keeps it. The first window to have one gives it to all. */
export async function makePile(): Promise<void> {
  const { lesson, seed } = state.peek();
  const pile = lesson ? { ...(await lessonCards(lesson)), seen: [] } : await pileOf(state.peek());
  changeState((now) => (now.pile || now.seed !== seed ? {} : { pile }));
}

async function pileOf(chosen: DealerState): Promise<Pile> {
  const { own, set, level, fresh, kind, idea, seed, deal } = chosen;
  const choice = { set, level, fresh, kind, idea };
  const source = settled<CardSource>(own ? { ...choice, set: own.set, deck: own.cards } : choice);
  const suited = await cardsOf(source, seededRandom(seed));
  // A deck none of whose cards suits the variant is played as it is.
  const cards = suited.length > 0 ? suited : (own?.cards ?? []);
  const patterns = new Set(cards.map(({ pattern }) => pattern));
  // A game that an earlier release began keeps its order.
  const seen = deal.turned > 0 ? [] : seenLately().filter((pattern) => patterns.has(pattern));
  return { set: source.set, cards, seen };
}

/** Makes the pile whenever there is none. Gives whether its cards failed to load. */
export function usePileMaker({ pile, seed }: DealerState): boolean {
  const [failedFor, fail] = useState<string>();
  useLayoutEffect(() => {
    if (!pile) makePile().catch(() => fail(seed));
  }, [pile === null, seed]);
  return !pile && failedFor === seed;
}

export function cardInPlay({ pile, deal, shuffled, lesson, seed }: DealerState): Card | undefined {
  if (!pile) return undefined;
  const opening = (cards: Card[]): Card[] => unseenFirst(cards, pile.seen);
  return cardAt(pile.cards, deal.index, shuffled && !lesson ? seed : null, opening);
}

/** Ends the countdown. Every window does so, but only the first counts the card as seen. */
export function turnUp(): void {
  const turned: Card[] = [];
  changeState((before) => {
    const card = cardInPlay(before);
    if (card && before.deal.side === 'countdown') turned.push(card);
    return { deal: reveal(before.deal) };
  });
  turned.forEach(noteSeen);
}
