import type { SetName } from '../../../rules/kumi.js';
import { deckFaultText } from '../../../text/deck-faults/index.js';
import { workshopText } from '../../../text/workshop/index.js';
import { appWords, words } from '../../platform/words.js';

export const workshopWords = words(workshopText);
export const faultWords = words(deckFaultText);

/** A card's name, or else its number in the deck. `index` counts from 0. */
export function cardLabel({ name }: { readonly name: string | null }, index: number): string {
  return name ?? workshopWords.value.cardNumber(index + 1);
}

/** "12 cards · Classic". */
export function summaryOf(deck: { set: SetName; cards: readonly unknown[] }): string {
  return `${workshopWords.value.cards(deck.cards.length)} · ${appWords.value.sets[deck.set]}`;
}
