import { isMixed, type Colour } from '../../../rules/colour.js';
import { COVERED, faceSpotsOf, type Face } from '../../../rules/face.js';
import { PACK_SIZE } from '../../../rules/kumi.js';
import { isEmpty } from '../../data/progress/progress.js';
import { readProgress } from '../../data/progress/store.js';
import { slot } from '../../platform/storage.js';

/** What a new player is shown until they have done it once. */
export const LESSONS = ['lay', 'turn', 'mix', 'call'] as const;

export type Lesson = (typeof LESSONS)[number];

export type Tip =
  | { readonly about: 'lay' | 'turn' | 'six' | 'call' }
  | { readonly about: 'mix'; readonly colour: Colour };

/** `kumi.coach`, format 1: the lessons learnt. */
const stored = slot<readonly Lesson[]>('coach', 1);

/** Adds to the lessons learnt, and gives them all. Whoever played before any coaching knows all. */
export function learn(...lessons: Lesson[]): readonly Lesson[] {
  const known = stored.read();
  if (!known && !isEmpty(readProgress())) return LESSONS;
  if (known && lessons.every((lesson) => known.includes(lesson))) return known;
  return stored.update((before = []) => [...new Set([...before, ...lessons])]);
}

/**
 * It is given how many Kumi are down and never where, so it cannot tell whether they are right
 * (J7), and only the card's face as it is in sight, so it cannot give a colour away (V2, V3).
 */
export function tipFor(learnt: readonly Lesson[], down: number, face: Face | null): Tip | null {
  const needs = (lesson: Lesson): boolean => !learnt.includes(lesson);
  if (down === PACK_SIZE) return needs('call') ? { about: 'call' } : null;
  if (needs('lay')) return { about: 'lay' };
  const colour = (face ? faceSpotsOf(face) : [])
    .flatMap((spot) => (spot.colour === COVERED ? [] : [spot.colour]))
    .find(isMixed);
  const mix = needs('mix') && colour ? ({ about: 'mix', colour } as const) : null;
  if (needs('turn') && down === 1) return { about: 'turn' };
  return mix ?? (needs('call') ? { about: 'six' } : null);
}
