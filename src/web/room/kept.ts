import type { Action } from '../../match/command.js';
import { slot } from '../app/storage.js';

export type CallAction = Extract<Action, { type: 'call' }>;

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
}

const MOST_KEPT = 20;
const kept = slot<readonly KeptSeat[]>('rooms', 1);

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

export function keepCall(code: string, call: CallAction | undefined): void {
  const seat = keptSeat(code);
  if (seat) keepSeat({ ...seat, call });
}

export function forgetSeat(code: string): void {
  kept.update((seats = []) => seats.filter((seat) => seat.code !== code));
}
