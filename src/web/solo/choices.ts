import type { Level } from '../../cards/card.js';
import { DEFAULT_SET, type SetName } from '../../rules/kumi.js';
import { slot } from '../app/storage.js';

/** What the player last chose for practice and sprints. */
export interface SoloChoices {
  readonly set: SetName;
  readonly level: Level | 'mixed';
}

const stored = slot<Partial<SoloChoices>>('solo.choices', 1);

export function soloChoices(): SoloChoices {
  return { set: DEFAULT_SET, level: 'easy', ...stored.read() };
}

export function chooseSolo(change: Partial<SoloChoices>): SoloChoices {
  stored.update((before) => ({ ...before, ...change }));
  return soloChoices();
}
