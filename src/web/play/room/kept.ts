import type { Action } from '../../../match/command.js';
import type { Look } from '../../../protocol/face.js';
import { players } from '../../data/players/players.js';
import { slot } from '../../platform/storage.js';
import type { Reason } from './api.js';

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

export interface SentDeck {
  readonly checksum: number;
  /** As the room shows them. */
  readonly title: string | null;
  readonly size: number;
}

/** What this browser keeps of a room, so that a reload or another tab has the same seat. */
export interface KeptSeat {
  readonly code: string;
  readonly secret: string;
  /** When it was last taken, by the wall clock. */
  readonly at: number;
  /** What it is, if the seat is its host's. */
  readonly hosts?: 'room' | 'party' | undefined;
  /** The id of the class whose key gave this host's seat. */
  readonly class?: string | undefined;
  /** Whether the room is a class's party, which must be sent no name (K2). Absent until known. */
  readonly nameless?: boolean | undefined;
  /** The host has removed the player. The secret is kept, since it is how the server knows them. */
  readonly removed?: true | undefined;
  /** The id of the own deck that was last sent to the room, and that deck as it was then. */
  readonly deck?: string | undefined;
  readonly sent?: SentDeck | undefined;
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
  readonly hosts?: 'room' | 'party' | undefined;
  readonly class?: string | undefined;
  readonly nameless?: boolean | undefined;
  readonly removed?: true | undefined;
  readonly deck?: string | undefined;
  readonly sent?: { checksum: number; title: string | null; size: number } | undefined;
  readonly call?: { type: 'call'; round: number; layout: string; t?: unknown } | undefined;
  readonly cloth?: { round: number; layout: string } | undefined;
  readonly wish?: { name?: string | undefined; look?: Look | undefined } | undefined;
}

const MOST_KEPT = 20;
/** As long as a server keeps an idle room by default. */
const RECENT = 24 * 3_600_000;
const kept = slot<readonly StoredSeat[]>('rooms', 1);

/** Newest first. */
export function keptSeats(): readonly KeptSeat[] {
  return kept.read() ?? [];
}

/** The seats that are worth offering as a way back, newest first. */
export function recentSeats(): readonly KeptSeat[] {
  return keptSeats().filter(({ at, removed }) => !removed && Date.now() - at < RECENT);
}

export function keptSeat(code: string): KeptSeat | undefined {
  return keptSeats().find((seat) => seat.code === code);
}

export function keepSeat(seat: Omit<KeptSeat, 'at'>): void {
  kept.update((seats = []) => withSeat(seats, seat));
}

export function amendSeat(code: string, change: Omit<KeptSeat, 'code' | 'secret' | 'at'>): void {
  if (!keptSeat(code)) return;
  kept.update((seats = []) => {
    const seat = seats.find((one) => one.code === code);
    return seat ? withSeat(seats, { ...seat, ...change }) : seats;
  });
}

function withSeat(seats: readonly StoredSeat[], seat: Omit<KeptSeat, 'at'>): StoredSeat[] {
  const latest = { ...seats.find(({ code }) => code === seat.code), ...seat, at: Date.now() };
  return [latest, ...seats.filter(({ code }) => code !== seat.code)].slice(0, MOST_KEPT);
}

const LOST: readonly Reason[] = ['no-such-room', 'deleted', 'moved', 'left'];

/** Notes what a refusal, or the closing of a socket, says of a kept seat. */
export function noteRefusal(code: string, reason: Reason): void {
  if (reason === 'removed') amendSeat(code, { removed: true });
  else if (LOST.includes(reason)) forgetSeat(code);
}

/** Whichever of the device's players holds them. */
export function forgetSeatsOfClass(id: string): void {
  for (const player of players.peek()) forgetSeats(player.id, (seat) => seat.class === id);
}

/** A player's seats in classes' parties, which a pass may have given. A pass gives its own back. */
export function forgetPupilSeats(player: string): void {
  forgetSeats(player, ({ nameless, hosts, removed }) => nameless === true && !hosts && !removed);
}

function forgetSeats(player: string, isGone: (seat: KeptSeat) => boolean): void {
  const own = kept.of(player);
  if (own.read()?.some(isGone)) own.update((seats = []) => seats.filter((seat) => !isGone(seat)));
}

export function forgetSeat(code: string): void {
  kept.update((seats = []) => seats.filter((seat) => seat.code !== code));
}
