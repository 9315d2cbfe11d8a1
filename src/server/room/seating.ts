import { standingOf } from '../../match/match.js';
import { totalsIn } from '../../match/party-score.js';
import type { EntryRefusalReason } from '../../protocol/message.js';
import { WINDOWS } from '../../protocol/party.js';
import type { Departure } from '../../protocol/room.js';
import { hashOf, newSecret } from '../base/secret.js';
import type { Connection, Ticket } from './connections.js';
import { freeName } from './names.js';
import { newcomerRefusal, sitInParty } from './party.js';
import { withFewerLeavers } from './party-roster.js';
import { hasHostViewLink, windowRefusal } from './party-windows.js';
import type { Answer, Room } from './room.js';
import {
  amended,
  barred,
  freeSeat,
  idOf,
  memberAt,
  seated,
  unbarred,
  unseated,
  type Member,
} from './roster.js';

/** Why this visitor may neither sit nor watch, or `null` if they may come in. */
export function entryRefusal(room: Room, ticket: Ticket): EntryRefusalReason | null {
  const { connections, state, services } = room;
  const { roster } = state;
  const member = connections.memberOf(ticket);
  const offered = offeredTo(room, ticket);
  const older = connections.withSecret(ticket.hash, ticket.as);

  const bar = roster.bars.find(({ hash }) => hash === ticket.hash);
  if (bar && !(bar.reason === 'moved' && offered)) return bar.reason;
  if (older && yieldsTo(ticket, older.ticket)) return 'replaced';
  if (ticket.as) return windowRefusal(room, ticket);
  if (member) return offered && !isSpare(room, member) ? 'already-seated' : null;
  if (ticket.transfer) return offered ? null : 'link-used';
  if (older) return null;
  if (ticket.hash !== null && roster.settings.locked) return 'room-locked';
  if (ticket.hash !== null && roster.party) return newcomerRefusal(room);
  if (ticket.hash !== null && freeSeat(roster) !== undefined) return null;
  return connections.watchers < services.config.maxWatchers ? null : 'too-many-watchers';
}

/** Whether a player loses nothing by leaving this seat for another. */
function isSpare({ state }: Room, { seat, playing }: Member): boolean {
  const match = state.game?.match;
  if (seat === state.roster.host) return false;
  if (!match || !playing || !state.inMatch) return true;
  // In a party every latecomer plays at once, so there a seat is spare until it has built a card.
  return !!match.party && !totalsIn(match.past).has(seat) && standingOf(match, seat) !== 'called';
}

/** A tab that reconnects by itself gives way to one that the player has opened since. */
function yieldsTo({ retry, openedAt = 0 }: Ticket, holder: Ticket): boolean {
  return retry === true && (holder.openedAt ?? Infinity) > openedAt;
}

/** The seat whose link this visitor has come by, unless they hold it already. */
function offeredTo({ state }: Room, { hash, transfer, as }: Ticket): Member | undefined {
  if (!transfer || as) return undefined;
  return state.roster.members.find((other) => other.transfer === transfer && other.hash !== hash);
}

/** A socket has opened. It takes the place of an older one with its secret. */
export async function enter(room: Room, connection: Connection): Promise<void> {
  const { connections, state } = room;
  const { ticket } = connection;
  const refusal = await room.run(async (at) => {
    const refusal = entryRefusal(room, ticket);
    if (refusal) return refusal;
    connections.dismiss(connections.withSecret(ticket.hash, ticket.as), 'replaced');
    const offered = offeredTo(room, ticket);
    if (offered) await moveSeat(room, offered, ticket, at);
    if (ticket.hash !== null && hasHostViewLink(state.roster, ticket)) {
      await state.save({ roster: { ...state.roster, desk: { hash: ticket.hash } } });
    }
    connections.add(connection);
    room.noteChange();
    const member = connections.memberOf(ticket);
    // Even an empty save marks the room as in use, so that it is not deleted as idle.
    await (member ? state.save() : sit(room, ticket, at));
    if (member?.playing && !ticket.as) await room.play({ type: 'connect', seat: member.seat }, at);
    return null;
  });
  const reason = refusal ?? room.closedFor;
  if (reason) connection.close(reason);
}

/** A socket has closed. Its seat is kept. */
export async function exit(room: Room, connection: Connection): Promise<void> {
  await room.run(async (at) => {
    room.noteVisit();
    if (!room.connections.remove(connection)) return;
    room.noteChange();
    const seat = room.connections.seatOf(connection);
    if (seat !== null) await room.play({ type: 'disconnect', seat }, at);
  });
}

export async function sit(room: Room, ticket: Ticket, at: number): Answer {
  const { roster } = room.state;
  const { hash, look = null } = ticket;
  if (hash === null) return { reason: 'not-allowed' };
  if (room.quick) return room.quick.sit({ hash, look }, at);
  if (room.connections.memberOf(ticket)) return null;
  if (roster.settings.locked) return { reason: 'room-locked' };
  if (roster.party) return sitInParty(room, ticket, at);
  const seat = freeSeat(roster);
  if (seat === undefined) return { reason: 'no-free-seat' };
  const name = ticket.name && freeName(roster, ticket.name, seat);
  await room.change({ roster: seated(roster, { seat, bot: null, name, look, hash }) });
  room.host.noteNewcomer(seat, at);
  return null;
}

/** Frees a seat for good: its secret no longer holds it. */
export async function unseat(
  room: Room,
  seat: number,
  reason: Departure['reason'],
  at: number,
): Answer {
  const { connections, state, host } = room;
  const member = memberAt(state.roster, seat);
  if (!member) return { reason: 'no-such-player' };
  if (room.party && seat === host.seat) {
    // Nobody stands in for a party's host (P1), so the seat stays theirs to come back to.
    if (member.playing) await room.play({ type: 'disconnect', seat }, at);
    connections.dismiss(connections.withSecret(member.hash), reason);
    room.noteChange();
    return null;
  }
  const line = [host.seat, ...connections.present, ...state.roster.members.map((m) => m.seat)];
  const { latecomers } = state;
  const players = line.filter((other) => other !== null && !latecomers.includes(other));
  const before = room.party ? withFewerLeavers(state.roster, state.game?.match) : state.roster;
  const roster = unseated(before, member, reason, [...players, ...line]);
  if (roster.host === null) await state.toLobby(null, roster);
  else if (!member.playing) await state.save({ roster });
  else {
    // A match that is already won keeps the seat in its results, and shows it as gone.
    await room.play({ type: 'disconnect', seat }, at);
    await room.play({ type: 'remove', seat }, at, roster);
  }
  connections.dismiss(connections.withSecret(member.hash), reason);
  room.noteChange();
  return null;
}

export async function letBack(room: Room, id: string): Answer {
  const { roster } = room.state;
  const bar = roster.bars.find((other) => other.reason === 'removed' && idOf(other) === id);
  return bar ? room.change({ roster: unbarred(roster, bar.hash) }) : null;
}

/** Sends the token that moves a seat: the asker's own or, for the host, an absent person's. */
export async function linkSeat(room: Room, asker: Connection, own: number, seat = own): Answer {
  const { state, connections, host } = room;
  if (seat !== own) {
    if (own !== host.seat) return { reason: 'not-host' };
    if (memberAt(state.roster, seat)?.bot !== null) return { reason: 'no-such-player' };
    if (connections.present.includes(seat)) return { reason: 'not-allowed' };
  }
  const transfer = newSecret();
  await state.save({ roster: amended(state.roster, seat, { transfer: hashOf(transfer) }) });
  asker.send('seat-link', { seat, transfer });
  return null;
}

/** Only the secret changes, so the seat keeps its name, cards and wins. */
async function moveSeat(room: Room, member: Member, { hash }: Ticket, at: number): Promise<void> {
  const { state, connections } = room;
  // Someone whose phone has died often comes back by the invite first, and is given a spare seat.
  const spare = connections.memberOf({ hash });
  if (spare) await unseat(room, spare.seat, 'left', at);
  const roster = barred(unbarred(state.roster, hash ?? ''), member, 'moved');
  await state.save({ roster: amended(roster, member.seat, { hash, transfer: null }) });
  for (const window of [undefined, ...WINDOWS]) {
    connections.dismiss(connections.withSecret(member.hash, window), 'moved');
  }
}
