// What a visit begins with on a device where any player holds a pass.
import { sendResults } from '../play/homework/outbox.js';
import { screens } from './screens.js';

export async function startForPupils(): Promise<void> {
  sendResults();
  // Plain HTTP has no service worker, and the network may be gone by the time of the first card.
  await screens.get('homework')?.();
}
