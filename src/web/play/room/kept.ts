import type { Action } from '../../../match/command.js';
import type { Look } from '../../../protocol/face.js';
import { slot } from '../../platform/storage.js';

export type CallAction = Extract<Action, { type: 'call' }>;

export interface Cloth {
  readonly round: number;
  readonly layout: string;
}

/** What the player has chosen for their seat, and the room does not show yet. */
export interface Wish {
  readonly name?: string | undefined;
  readonly look?: Look | undefined;
}

/** What this browser keeps of a room, so that a reload or another tab has the same seat. */
export interface KeptSeat {
  readonly code: string;
  readonly secret: string;
  /** When it was last taken, by the wall clock. */
  readonly at: number;
  /** The id of the own deck that the room was made with. */
  readonly deck?: string | undefined;
  /** A call that the server has not answered. */
  readonly call?: CallAction | undefined;
  /** The cloth in the player's hands, which the server may not have heard of. */
  readonly cloth?: Cloth | undefined;
  readonly wish?: Wish | undefined;
}

/** `kumi.rooms`, format 1, is a list of these. A field that is added later is optional. */
interface StoredSeat {
  readonly code: string;
  readonly secret: string;
  readonly at: number;
  readonly deck?: string | undefined;
  readonly call?: { type: 'call'; round: number; layout: string; t?: unknown } | undefined;
  readonly cloth?: { round: number; layout: string } | undefined;
  readonly wish?: { name?: string | undefined; look?: Look | undefined } | undefined;
}

const MOST_KEPT = 20;
const kept = slot<readonly StoredSeat[]>('rooms', 1);

/** The name that the player last went by. */
export const keptName = slot<string>('room-name', 1);

/** Newest first. */
export function keptSeats(): readonly KeptSeat[] {
  return kept.read() ?? [];
}

export function keptSeat(code: string): KeptSeat | undefined {
  return keptSeats().find((seat) => seat.code === code);
}

export function keepSeat(seat: Omit<KeptSeat, 'at'>): void {
  const latest = { ...keptSeat(seat.code), ...seat, at: Date.now() };
  kept.update((seats = []) =>
    [latest, ...seats.filter(({ code }) => code !== seat.code)].slice(0, MOST_KEPT),
  );
}

export function amendSeat(code: string, change: Pick<KeptSeat, 'call' | 'cloth' | 'wish'>): void {
  const seat = keptSeat(code);
  if (seat) keepSeat({ ...seat, ...change });
}

export function forgetSeat(code: string): void {
  kept.update((seats = []) => seats.filter((seat) => seat.code !== code));
}
