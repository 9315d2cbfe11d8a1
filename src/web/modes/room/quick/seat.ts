import { ownLook } from '../../../data/players/players.js';
import { navigate } from '../../../platform/navigation.js';
import { slot } from '../../../platform/storage.js';
import { ownRival } from '../../../play/local/pace.js';
import { findRace } from '../../../play/room/api.js';
import { forgetSeat, keepSeat, keptSeat } from '../../../play/room/kept.js';
import { giveUpSeat } from '../../../play/room/leaving.js';

/** `kumi.race`, format 1: the code of this browser's latest room of strangers. */
const latest = slot<string>('race', 1);

/** The room in which a seat has been found for this page, until the page is in it. */
let unclaimed: string | null = null;

export function isOwnRace(code: string | undefined): boolean {
  return code !== undefined && latest.read() === code;
}

export function isUnclaimed(code: string | null): boolean {
  return code !== null && code === unclaimed;
}

/** Gives the room's code, or `null` if the player has cancelled. A browser is in one race at most. */
export async function findSeat(cancelled: AbortSignal): Promise<string | null> {
  leaveRace(latest.read());
  const seat = await findRace({ look: ownLook.peek(), rival: ownRival() });
  if (cancelled.aborted) {
    giveUpSeat(seat);
    return null;
  }
  keepSeat(seat);
  latest.write(seat.code);
  return (unclaimed = seat.code);
}

export function noteSeated(code: string): void {
  unclaimed = null;
  latest.write(code);
}

export function leaveRace(code: string | undefined): void {
  const seat = code === undefined ? undefined : keptSeat(code);
  if (!seat) return;
  forgetSeat(seat.code);
  giveUpSeat(seat);
}

export function raceAgain(): void {
  navigate('race', true);
}
