import { settled, type CardChoice, type CardSource } from '../../../cards/deal.js';
import { playableDeck, type PlayableDeck } from '../../data/decks/deck.js';

/** The own deck that was chosen, while it is still stored and has a card to play. */
export function chosenDeck({ deckId }: CardChoice): PlayableDeck | undefined {
  const deck = deckId ? playableDeck(deckId) : undefined;
  return deck?.cards.length ? deck : undefined;
}

/** What to deal from. A deck that has been deleted gives way to the set and level. */
export function sourceOf(choice: CardChoice): CardSource {
  const { set, level, fresh, kind, idea } = choice;
  const own = chosenDeck(choice);
  const cards = own
    ? { set: own.set, deck: own.cards }
    : { set, ...(fresh && { fresh }), ...(idea && { idea }) };
  return settled<CardSource>({ ...cards, level, ...(kind && { kind }) });
}
