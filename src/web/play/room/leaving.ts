import { slot } from '../../platform/storage.js';
import { faultOf, leaveRoom } from './api.js';
import { keepSeat } from './kept.js';
import { outbox } from './outbox.js';

/** `kumi.leaving`, format 1: seats that the player has given up, until the server has heard so. */
interface Leave {
  readonly code: string;
  readonly secret: string;
}

const unsent = slot<readonly Leave[]>('leaving', 1);

export const sendLeaves = outbox(unsent, send);

export function giveUpSeat({ code, secret }: Leave): void {
  unsent.update((leaves = []) => [...leaves, { code, secret }]);
  void sendLeaves();
}

/**
 * Comes before a join, and fails if a leave of that room cannot be sent. Otherwise a returning
 * player would find their old seat taken, and a removed one would come in as someone new.
 */
export async function finishLeaving(code: string): Promise<void> {
  await Promise.all((unsent.read() ?? []).filter((leave) => leave.code === code).map(send));
}

async function send(leave: Leave): Promise<void> {
  try {
    const { removed } = await leaveRoom(leave);
    if (removed) keepSeat({ ...leave, removed });
  } catch (error) {
    if (faultOf(error).reason !== 'no-such-room') throw error;
  }
  unsent.update((leaves = []) => leaves.filter(({ secret }) => secret !== leave.secret));
}
