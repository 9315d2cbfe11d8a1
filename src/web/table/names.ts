import type { Card } from '../../cards/card.js';
import { cardNames, translateName } from '../../text/cards/index.js';
import { appWords, words } from '../app/words.js';
import { tableWords } from '../cloth/speech.js';
import type { Table } from './table.js';

const cardWords = words(cardNames);

export function seatName(table: Table, seat: number): string {
  const { seats, own } = table.view.value;
  const bot = seats.find((other) => other.seat === seat)?.bot;
  const name = table.nameOf?.(seat);
  if (name) return name;
  if (!bot) return seat === own?.seat ? tableWords.value.you : tableWords.value.player(seat);
  const twins = seats.filter((other) => other.bot === bot).length > 1;
  return twins ? `${appWords.value.bots[bot]} ${seat}` : appWords.value.bots[bot];
}

/** A name for use inside a sentence, where one written right to left must not reorder the rest. */
export function isolated(name: string): string {
  return /^[\w ]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** A built-in card's name in the player's language, and anyone else's as it was written. */
export function cardName({ name }: Pick<Card, 'name'>): string {
  return name === null ? '' : translateName(cardWords.value, name);
}
