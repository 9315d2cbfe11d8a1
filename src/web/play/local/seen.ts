import type { Card } from '../../../cards/card.js';
import { withSeen } from '../../../cards/order.js';
import type { Pattern } from '../../../rules/pattern.js';
import { slot } from '../../platform/storage.js';

/** `kumi.seen`, format 1: the cards played lately on this device, the latest last. */
const stored = slot<readonly Pattern[]>('seen', 1);

export function seenLately(): readonly Pattern[] {
  return stored.read() ?? [];
}

/** A fresh card never comes back, so it takes no room from those that do. */
export function noteSeen({ name, ownNumber, pattern }: Card): void {
  if (name !== null || ownNumber) stored.update((seen = []) => withSeen(seen, pattern));
}
