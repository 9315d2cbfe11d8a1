// What has been printed must be printable again, so that an answer key fetched tomorrow fits.
// Built-in cards never change. Fresh ones, and a player's own, are kept here.
import { builtInDeck } from '../../../cards/built-in.js';
import type { Card } from '../../../cards/card.js';
import { cardsOf, settled, type CardChoice } from '../../../cards/deal.js';
import type { Idea } from '../../../cards/ideas.js';
import { lessonCards } from '../../../cards/lessons.js';
import { codeOf, type PrintedDeck } from '../../../print/deck-name.js';
import { translateName } from '../../../text/card-names.js';
import type { Say } from '../../../text/translator.js';
import { playableDeck, readDeck } from '../../data/decks/store.js';
import { refresh } from '../../data/decks/use-stored.js';
import type { StoredPrintedDeck } from '../../data/stored-games.js';
import type { AsStored } from '../../platform/as-stored.js';
import { slot } from '../../platform/storage.js';
import { lessonName } from '../../play/set-up/words.js';

/** By `keyOf` their choice. */
type Kept = Readonly<Record<string, AsStored<PrintedDeck, StoredPrintedDeck>>>;

const stored = slot<Kept>('printed', 1);

/** A lesson's cards never change either, and go before all else that is chosen. */
export interface PrintedChoice extends CardChoice {
  readonly lesson?: Idea | undefined;
}

export interface DeckToPrint {
  readonly deck: PrintedDeck;
  /** Why these are a kept copy: they are fresh, or their deck has changed since it was printed. */
  readonly others: 'fresh' | 'edited' | 'deleted' | null;
}

function keyOf(choice: CardChoice): string {
  if (choice.deckId) return `deck ${choice.deckId} ${choice.kind ?? 'plain'}`;
  const { set, level, kind, idea } = settled(choice);
  return `fresh ${set} ${level} ${kind ?? 'plain'}${idea ? ` ${idea}` : ''}`;
}

function isOfDeletedDeck(key: string): boolean {
  const [origin, id = ''] = key.split(' ');
  return origin === 'deck' && !readDeck(id);
}

/** Whether an own deck is there, or else a copy of it as it was printed. */
export function isPrintable(choice: CardChoice): boolean {
  return !isOfDeletedDeck(keyOf(choice)) || stored.read()?.[keyOf(choice)] !== undefined;
}

/** False while the storage has no room for the cards, so that a reload would lose them. */
export function areCardsKept(): boolean {
  return stored.isSaved();
}

/** Changes whenever `deckToPrint` may give other cards, and is far quicker. */
export function versionOf(choice: CardChoice): string {
  return JSON.stringify([stored.read()?.[keyOf(choice)], choice.deckId && readDeck(choice.deckId)]);
}

/** The cards of a choice: the same every time, until `askForOthers`. */
export async function deckToPrint(choice: PrintedChoice): Promise<DeckToPrint> {
  if (choice.lesson) return { deck: await lessonDeck(choice.lesson), others: null };
  const key = keyOf(choice);
  const kept = stored.read()?.[key];
  if (kept && isOfDeletedDeck(key)) return { deck: kept, others: 'deleted' };
  if (choice.deckId) {
    const now = await ownCards(choice.deckId, choice);
    const isEdited = kept !== undefined && codeOf(kept) !== codeOf(now);
    return isEdited ? { deck: kept, others: 'edited' } : { deck: now, others: null };
  }
  if (!settled(choice).fresh) return { deck: await builtInCards(choice), others: null };
  if (kept) return { deck: kept, others: 'fresh' };
  const made = await freshCards(choice);
  // Another tab may have made some meanwhile.
  const deck = stored.update((all) => ({ [key]: made, ...all }))[key] ?? made;
  refresh();
  return { deck, others: 'fresh' };
}

/** With built-in names and a lesson's title in the paper's language. A player's own stay as written. */
export function worded(deck: PrintedDeck, { lesson }: PrintedChoice, say: Say): PrintedDeck {
  const cards = deck.cards.map((card) =>
    card.name && !card.ownNumber ? { ...card, name: translateName(say, card.name) } : card,
  );
  return { ...deck, cards, title: lesson ? lessonName(lesson, say) : (deck.title ?? null) };
}

/** An own deck follows its edits until it is first printed. Copies of deleted decks then go. */
export function notePrinted(choice: CardChoice, deck: PrintedDeck): void {
  if (!choice.deckId) return;
  stored.update((all) => ({ ...without(all, isOfDeletedDeck), [keyOf(choice)]: deck }));
}

export function askForOthers(choice: CardChoice): void {
  stored.update((all) => without(all, (key) => key === keyOf(choice)));
  refresh();
}

function without(all: Kept = {}, isDropped: (key: string) => boolean): Kept {
  return Object.fromEntries(Object.entries(all).filter(([key]) => !isDropped(key)));
}

async function ownCards(id: string, choice: CardChoice): Promise<PrintedDeck> {
  const { set = choice.set, title, cards: deck = [] } = playableDeck(id) ?? {};
  const cards = await cardsOf({ ...choice, set, deck }, Math.random);
  return { set, title, cards: cards.map((card) => ({ ...card, number: card.ownNumber ?? 0 })) };
}

async function builtInCards(choice: CardChoice): Promise<PrintedDeck> {
  const { set } = choice;
  const patterns = (await builtInDeck(set)).map(({ pattern }) => pattern);
  const cards = await cardsOf(choice, Math.random);
  return {
    set,
    cards: cards.map((card) => ({ ...card, number: patterns.indexOf(card.pattern) + 1 })),
  };
}

async function lessonDeck(idea: Idea): Promise<PrintedDeck> {
  const { set, cards } = await lessonCards(idea);
  return { set, cards: numbered(cards) };
}

function numbered(cards: readonly Card[]): PrintedDeck['cards'] {
  return cards.map((card, i) => ({ ...card, number: i + 1 }));
}

async function freshCards(choice: CardChoice): Promise<PrintedDeck> {
  const cards = await cardsOf(choice, Math.random);
  return { set: settled(choice).set, cards: numbered(cards) };
}
