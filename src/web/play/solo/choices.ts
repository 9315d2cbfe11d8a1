import type { CardChoice } from '../../../cards/deal.js';
import { DEFAULT_SET } from '../../../rules/kumi.js';
import type { StoredCardChoice } from '../../data/stored-choices.js';
import { slot } from '../../platform/storage.js';

/** What the player last chose for practice and sprints. */
export type SoloChoices = CardChoice;

const stored = slot<Partial<StoredCardChoice>>('solo.choices', 1);

export function soloChoices(): SoloChoices {
  return { set: DEFAULT_SET, level: 'mixed', ...stored.read() };
}

export function chooseSolo(change: Partial<SoloChoices>): SoloChoices {
  stored.update((before) => ({ ...before, ...change }));
  return soloChoices();
}
