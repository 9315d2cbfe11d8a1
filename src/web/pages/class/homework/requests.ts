import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Idea } from '../../../../cards/ideas.js';
import type { Result } from '../../../../protocol/class.js';
import { askClass } from '../../../play/classes/api.js';
import { byNumber, type OpenClass } from '../../../play/classes/open.js';
import { faultOf } from '../../../play/room/api.js';
import { cardsSet, dealHomework } from './deal.js';

export const USUAL_CARDS = 5;

/** The oldest first. A pupil who has been erased meanwhile has none. */
export async function fetchRecord(proof: string, pupil: number): Promise<readonly Result[]> {
  try {
    return (await askClass('record', { proof, pupil })).results;
  } catch (error) {
    if (faultOf(error).reason === 'no-such-pupil') return [];
    throw error;
  }
}

/** One that never reached the server needs no withdrawing. */
export async function withdraw(proof: string, id: string): Promise<void> {
  await askClass('withdraw', { proof, id }).catch((error: unknown) => {
    if (faultOf(error).reason !== 'no-such-homework') throw error;
  });
}

/**
 * Sets five cards on an idea that none of these pupils has had, and gives the homework's id. That
 * follows from what the page shows, so the same press in a retry or a second tab sets it once.
 */
export async function setNextCards(
  { key, proof, homework: shown }: Pick<OpenClass, 'key' | 'proof' | 'homework'>,
  idea: Idea,
  chosen: readonly number[],
): Promise<string> {
  const pupils = byNumber(chosen);
  const { homework } = await askClass('homework', { proof });
  // With the key in it, the id does not say whose homework it was once they have been erased.
  let id = JSON.stringify([key, idea, pupils, shown.length]);
  do id = bytesToHex(sha256(utf8ToBytes(id))).slice(0, 20);
  while (homework.some((other) => other.id === id && other.withdrawn));

  const had = cardsSet(homework, pupils);
  for (const pupil of pupils) {
    for (const { card } of await fetchRecord(proof, pupil)) had.push(card.pattern);
  }
  const dealt = await dealHomework({ kind: 'lesson', idea }, USUAL_CARDS, had, Math.random);
  await askClass('assign', { proof, id, ...dealt, due: null, pupils });
  return id;
}
