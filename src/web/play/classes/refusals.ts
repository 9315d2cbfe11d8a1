// What a refusal says of the key that a device keeps.
import type { Reason } from '../room/api.js';

const DEAD: readonly Reason[] = ['key-replaced', 'class-erased', 'class-expired'];
const SHUT_OUT: readonly Reason[] = [...DEAD, 'no-key', 'no-such-class', 'not-allowed'];

/** The key will never open anything again, so nothing is lost by forgetting it. */
export function isDeadKey(reason: Reason): boolean {
  return DEAD.includes(reason);
}

/** This device may not see the class: the names leave the screen, and trying again is no use. */
export function isShutOut(reason: Reason): boolean {
  return SHUT_OUT.includes(reason);
}
