import { setImmediate } from 'node:timers/promises';
import type { Card } from '../../cards/card.js';
import { grade } from '../../cards/grade.js';
import type { Idea } from '../../cards/ideas.js';
import { CHAPTERS } from '../../cards/journey.js';
import type { DeckRequest } from '../../protocol/http.js';
import { tidy } from '../../protocol/name.js';
import type { SetName } from '../../rules/kumi.js';
import { NotationError } from '../../rules/notation-error.js';
import { parsePattern } from '../../rules/pattern.js';
import { RefusalError } from '../base/refusal.js';
import type { OwnDeck } from '../store/shapes.js';

/** Checks and grades every card, and names all the bad ones at once. */
export async function readDeck({ title, set, cards, fill }: DeckRequest): Promise<OwnDeck> {
  const read: (Card | null)[] = [];
  for (const card of cards) {
    const found = readCard(card, set);
    read.push(found && !card.builtIn ? { ...found, ownNumber: read.length + 1 } : found);
    // Other rooms are racing meanwhile.
    await setImmediate();
  }
  const bad = read.flatMap((card, i) => (card ? [] : [i + 1]));
  if (bad.length > 0) throw new RefusalError('bad-card', { cards: bad });
  const good = read.filter((card) => card !== null);
  return { title: tidy(title ?? '') || null, set, cards: good, ...(fill && { fill }) };
}

/** For a class's party: whatever was typed may be a pupil's name (K2). */
export function withoutNames(deck: DeckRequest): DeckRequest {
  return { ...deck, title: null, cards: deck.cards.map((card) => ({ ...card, name: null })) };
}

export function lessonDeck(lesson: Idea): OwnDeck {
  return { title: null, set: CHAPTERS[lesson].set, cards: [], fill: true, lesson };
}

function readCard(card: DeckRequest['cards'][number], set: SetName): Card | null {
  try {
    const pattern = parsePattern(card.pattern);
    const level = grade(pattern, set)?.level;
    return level ? { name: tidy(card.name ?? '') || null, pattern, level } : null;
  } catch (error) {
    if (error instanceof NotationError) return null;
    throw error;
  }
}
