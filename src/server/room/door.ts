// Coming into a room, and going out of it.
import type { EntryRefusalReason } from '../../protocol/message.js';
import { playingSeat, watchersIn, type Connection, type Ticket } from './connections.js';
import { inform, inMatch, isRefusal, withEffect, type Draft, type Outcome } from './draft.js';
import type { RoomKind } from './kind.js';
import type { Room } from './room.js';
import { holderOf, passesLock, withoutWatcher, withWatcher, type Member } from './roster.js';
import { moveSeat } from './seating.js';

/** Why this visitor may neither sit nor watch, or `null` if they may come in. */
export function entryRefusal(room: Room, ticket: Ticket): EntryRefusalReason | null {
  const draft = recognised(room.draft(), room.kind, ticket);
  const { roster, context } = draft;
  const { hash, as } = ticket;
  const member = holderOf(roster, hash);
  const offered = offeredTo(draft, ticket);
  const older = context.connections.withSecret(hash, as);

  const bar = roster.bars.find((other) => other.hash === hash);
  if (bar && !(bar.reason === 'moved' && offered)) return bar.reason;
  if (older && yieldsTo(ticket, older.ticket)) return 'replaced';
  if (as) return room.kind.admit(draft, ticket);
  if (member) return offered && !isSpare(draft, room.kind, member) ? 'already-seated' : null;
  if (ticket.transfer) return offered ? null : 'link-used';
  if (ticket.watch !== undefined && ticket.watch !== draft.watch) return 'link-used';
  if (older) return null;
  if (hash !== null && roster.settings.locked && !passesLock(roster, hash)) return 'room-locked';
  return room.kind.admit(draft, ticket);
}

/** For a visitor whom there is no seat for. */
export function watcherRefusal({ roster, context }: Draft): EntryRefusalReason | null {
  const isFull = watchersIn(roster, context.connections).length >= context.config.maxWatchers;
  return isFull ? 'too-many-watchers' : null;
}

/** A socket has opened. It takes the place of an older one with its secret. */
export async function enter(room: Room, connection: Connection): Promise<void> {
  const { connections, writer } = room;
  const { ticket } = connection;
  const refusal = await room.run(async (at) => {
    const refusal = entryRefusal(room, ticket);
    if (refusal) return refusal;
    const { roster } = room.state;
    await room.apply(at, (draft) =>
      arrive(recognised(draft, room.kind, ticket), room.kind, ticket),
    );
    // A copy of a room that another process has taken must not be served.
    if (room.state.roster === roster && holderOf(roster, ticket.hash)) await writer.save();
    connections.dismiss(connections.withSecret(ticket.hash, ticket.as), 'replaced');
    connections.add(connection);
    room.kind.announcer.noteChange();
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
    room.kind.announcer.noteChange();
    const seat = playingSeat(room.state.roster, connection);
    if (seat !== null) await room.apply(at, (draft) => inform(draft, { type: 'disconnect', seat }));
  });
}

/** A watcher asks for a seat. */
export function sit(draft: Draft, kind: RoomKind, ticket: Ticket): Outcome {
  if (ticket.hash === null) return { reason: 'not-allowed' };
  return ticket.as || holderOf(draft.roster, ticket.hash) ? draft : kind.seat(draft, ticket);
}

/** Someone leaves for good. An extra window only closes. */
export function giveUp(draft: Draft, kind: RoomKind, ticket: Ticket): Draft {
  const { hash, as } = ticket;
  const member = holderOf(draft.roster, hash);
  if (member && !as) return kind.leave(draft, member);
  const roster = as ? draft.roster : withoutWatcher(draft.roster, hash);
  return withEffect({ ...draft, roster }, { close: (other) => other === ticket, reason: 'left' });
}

function recognised(draft: Draft, kind: RoomKind, ticket: Ticket): Draft {
  return kind.recognise?.(draft, ticket) ?? draft;
}

function arrive(before: Draft, kind: RoomKind, ticket: Ticket): Draft {
  const { hash, as } = ticket;
  if (hash === null) return before;
  const offered = offeredTo(before, ticket);
  const spare = offered && holderOf(before.roster, hash);
  // Someone whose phone has died often comes back by the invite first, and is given a spare seat.
  const freed = spare ? kind.leave(before, spare) : before;
  const draft = offered ? moveSeat(freed, offered.seat, hash) : before;
  const member = as ? undefined : holderOf(draft.roster, hash);
  if (member) return member.playing ? inform(draft, { type: 'connect', seat: member.seat }) : draft;
  const outcome = kind.seat(draft, ticket);
  return isRefusal(outcome) ? { ...draft, roster: withWatcher(draft.roster, hash) } : outcome;
}

/** Whether a player loses nothing by leaving this seat for another. */
function isSpare(draft: Draft, kind: RoomKind, { seat, playing }: Member): boolean {
  if (seat === draft.roster.host) return false;
  return !draft.match || !playing || !inMatch(draft) || !kind.hasStake(draft.match, seat);
}

/** A tab that reconnects by itself gives way to one that the player has opened since. */
function yieldsTo({ retry, openedAt = 0 }: Ticket, holder: Ticket): boolean {
  return retry === true && (holder.openedAt ?? Infinity) > openedAt;
}

/** The seat whose link this visitor has come by, unless they hold it already. */
function offeredTo({ roster }: Draft, { hash, transfer, as }: Ticket): Member | undefined {
  if (!transfer || as) return undefined;
  return roster.members.find((other) => other.transfer === transfer && other.hash !== hash);
}
