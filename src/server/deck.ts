import { setImmediate } from 'node:timers/promises';
import type { Card } from '../cards/card.js';
import { grade } from '../cards/grade.js';
import type { DeckRequest } from '../protocol/http.js';
import { tidy } from '../protocol/name.js';
import type { SetName } from '../rules/kumi.js';
import { NotationError } from '../rules/notation-error.js';
import { parsePattern } from '../rules/pattern.js';
import { RequestError } from './failure.js';

/** A deck that a host has brought. */
export interface OwnDeck {
  readonly title: string | null;
  readonly set: SetName;
  readonly cards: readonly Card[];
}

/** Checks and grades every card, and names all the bad ones at once. */
export async function readDeck({ title, set, cards }: DeckRequest): Promise<OwnDeck> {
  const read: (Card | null)[] = [];
  for (const card of cards) {
    read.push(readCard(card, set));
    // Other rooms are racing meanwhile.
    await setImmediate();
  }
  const bad = read.flatMap((card, i) => (card ? [] : [i + 1]));
  if (bad.length > 0) throw new RequestError('bad-card', { cards: bad });
  return { title: tidy(title ?? '') || null, set, cards: read.filter((card) => card !== null) };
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
