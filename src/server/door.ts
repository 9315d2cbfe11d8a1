import type { Objection } from '../protocol/message.js';
import type { Guest, Ticket } from './audience.js';
import type { Room } from './room.js';
import { freeSeat, memberAt, seated, unseated } from './roster.js';

export function vacancy({ table }: Room): number | undefined {
  return freeSeat(table.roster, table.game?.match.seats ?? []);
}

/** Whether there is a seat for this visitor, or else a place to watch from. */
export function hasPlaceFor(room: Room, ticket: Ticket): boolean {
  const { audience, services } = room;
  if (audience.memberOf(ticket) ?? audience.guestWith(ticket.hash)) return true;
  if (ticket.hash !== null && vacancy(room) !== undefined) return true;
  return audience.watchers < services.config.maxWatchers;
}

/** A socket has opened. The newest one with a secret has its seat. */
export async function enter(room: Room, guest: Guest): Promise<void> {
  const { audience, table } = room;
  const entered = await room.run(async (at) => {
    if (!hasPlaceFor(room, guest)) return false;
    audience.dismiss(audience.guestWith(guest.hash), 'replaced');
    audience.guests.add(guest);
    room.noteChange();
    const member = audience.memberOf(guest);
    // A save marks the room as in use, so that it is not deleted as idle.
    await (member ? table.save() : sit(room, guest, at));
    if (member?.playing) await room.play({ type: 'connect', seat: member.seat }, at);
    return true;
  });
  if (!entered) guest.close(room.closed ? 'restarting' : 'too-many-watchers');
}

/** A socket has closed. Its seat is kept. */
export async function exit(room: Room, guest: Guest): Promise<void> {
  await room.run(async (at) => {
    room.noteVisit();
    if (!room.audience.guests.delete(guest)) return;
    room.noteChange();
    const seat = room.audience.seatOf(guest);
    if (seat !== null) await room.play({ type: 'disconnect', seat }, at);
  });
}

export async function sit(room: Room, guest: Guest, at: number): Promise<Objection | null> {
  const { hash, name } = guest;
  if (hash === null) return { reason: 'not-allowed' };
  if (room.audience.memberOf(guest)) return null;
  const seat = vacancy(room);
  if (seat === undefined) return { reason: 'no-free-seat' };
  await room.table.save({ roster: seated(room.table.roster, { seat, bot: null, name, hash }) });
  room.host.noteNewcomer(seat, at);
  room.noteChange();
  return null;
}

/** Frees a seat for good: its secret no longer holds it. */
export async function unseat(
  room: Room,
  seat: number,
  reason: 'left' | 'removed',
  at: number,
): Promise<Objection | null> {
  const { audience, table, host } = room;
  const member = memberAt(table.roster, seat);
  if (!member) return { reason: 'no-such-player' };
  const roster = unseated(table.roster, seat, [host.seat ?? seat, ...audience.present]);
  if (roster.host === null) await table.toLobby(roster);
  else if (!member.playing) await table.save({ roster });
  else {
    // A match that is already won keeps the seat in its results, and shows it as gone.
    await room.play({ type: 'disconnect', seat }, at);
    await room.play({ type: 'remove', seat }, at, roster);
  }
  audience.dismiss(audience.guestWith(member.hash), reason);
  room.noteChange();
  return null;
}
