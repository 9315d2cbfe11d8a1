// A report is the device's, but the seat that opens its room is one player's.
import { players } from '../data/players/players.js';
import type { ReportRoom } from '../data/reports/store.js';
import { asPlayer } from '../platform/owners.js';
import { keptSeats, type KeptSeat } from '../play/room/kept.js';

export function everyPlayersSeats(): KeptSeat[] {
  return players.peek().flatMap(({ id }) => asPlayer(id, keptSeats));
}

/** The host's seat may be newer than the report's. Another player's seat there is no host's. */
export function hostSeatOf(room: ReportRoom): ReportRoom {
  const isLone = players.peek().length === 1;
  return (
    everyPlayersSeats().find(({ code, hosts }) => code === room.code && (hosts ?? isLone)) ?? room
  );
}
