import type { Pupil } from '../../../protocol/class.js';
import { slot } from '../../platform/storage.js';

/** A player's pass for one class (K3). */
export interface HeldPass extends Pick<Pupil, 'number' | 'look'> {
  /** The class's id. */
  readonly class: string;
  readonly pass: string;
  /** Why the server no longer takes it. */
  readonly ended?: 'pass-replaced' | 'pass-erased' | 'no-such-pass' | undefined;
}

/** `kumi.passes`, format 1: the present player's, one for each class. */
export const passesSlot = slot<readonly HeldPass[]>('passes', 1);
