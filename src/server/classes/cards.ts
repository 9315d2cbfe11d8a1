// Cards as a teacher's page sends them, checked so that every screen can show them.
import { setImmediate } from 'node:timers/promises';
import type { Card } from '../../cards/card.js';
import { grade } from '../../cards/grade.js';
import { ideasOf } from '../../cards/ideas.js';
import { isMysteryFace } from '../../cards/mystery.js';
import type { SetName } from '../../rules/kumi.js';
import { NotationError } from '../../rules/notation-error.js';
import { parsePattern } from '../../rules/pattern.js';
import { RefusalError } from '../base/refusal.js';
import type { NeedingCard } from '../store/class-homework.js';
import { withoutTypedName } from '../store/class-rows.js';
import type { GivenCard } from './schema.js';

/** An import sends each card again for every pupil. */
const REMEMBERED = 5_000;
const known = new Map<string, NeedingCard | null>();

/** Names all the bad ones at once. */
export async function readCards(cards: readonly GivenCard[], set: SetName): Promise<NeedingCard[]> {
  const read: (NeedingCard | null)[] = [];
  for (const card of cards) read.push(await readCard(card, set));
  const bad = read.flatMap((card, i) => (card ? [] : [i + 1]));
  if (bad.length > 0) throw new RefusalError('bad-card', { cards: bad });
  return read.filter((card) => card !== null);
}

export async function readCard(given: GivenCard, set: SetName): Promise<NeedingCard | null> {
  const { name, pattern, kind, face, ownNumber } = given;
  const key = JSON.stringify([set, pattern, kind, face]);
  let found = known.get(key);
  if (found === undefined) {
    found = examine(given, set);
    if (known.size >= REMEMBERED) known.clear();
    if (found) known.set(key, found);
    // Rooms are racing meanwhile.
    await setImmediate();
  }
  if (!found) return null;
  const card = { ...found.card, name, ...(ownNumber && { ownNumber }) };
  return { card: await withoutTypedName(card), ideas: found.ideas };
}

function examine({ kind, face, ...given }: GivenCard, set: SetName): NeedingCard | null {
  try {
    const pattern = parsePattern(given.pattern);
    const level = grade(pattern, set)?.level;
    if (!level) return null;
    const plain: Card = { name: null, pattern, level, ...(kind && { kind }) };
    const ideas = ideasOf(plain, set);
    if (kind === 'expert' && !ideas.includes('expert')) return null;
    if (kind !== 'mystery') return face === undefined ? { card: plain, ideas } : null;
    return face && isMysteryFace(face, pattern, set) ? { card: { ...plain, face }, ideas } : null;
  } catch (error) {
    if (error instanceof NotationError) return null;
    throw error;
  }
}
