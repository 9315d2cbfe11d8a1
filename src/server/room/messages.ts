import type { ClientMessage, RoomRefusal, RefusalReason } from '../../protocol/message.js';
import type { Reaction } from '../../protocol/room.js';
import { MESSAGES } from '../../protocol/schema.js';
import type { Connection } from './connections.js';
import {
  addBot,
  adjustHandicap,
  bringDeck,
  choose,
  handOver,
  setHandicap,
  start,
  toLobby,
} from './lobby.js';
import { rename } from './names.js';
import { handleInParty, makeParty } from './party.js';
import type { Answer, Room } from './room.js';
import { amended } from './roster.js';
import { letBack, linkSeat, sit, unseat } from './seating.js';

type Move = ClientMessage & { type: 'move' };

const REACTION_GAP = 1_000;

/** These have an answer of their own, in place of the state. */
const NO_STATE = new Set<ClientMessage['type']>([
  'react',
  'records',
  'leave',
  'seat-link',
  'desk-link',
]);

const reactedAt = new WeakMap<Connection, number>();
const hasRecords = new WeakSet<Connection>();

/** Takes whatever a socket sent. Each message has its effect, or gets a refusal. */
export function receive(room: Room, connection: Connection, type: unknown, payload: unknown): void {
  const known = isType(type) ? type : null;
  const fields = known && MESSAGES[known].safeParse(payload ?? {}).data;
  if (!fields) {
    refuse(room, connection, { type: known }, { reason: 'bad-message' });
    return;
  }
  const message = Object.assign(fields, { type }) as ClientMessage;
  if (message.type === 'move') {
    receiveMove(room, connection, message);
    return;
  }
  void room.run(async (at) => {
    if (!room.connections.open.has(connection)) return;
    const refusal = await handle(room, connection, message, at);
    refuse(room, connection, message, refusal);
    if (!refusal && !NO_STATE.has(message.type)) room.answer(connection);
  });
}

/** Most messages are moves. They store nothing, so they join the room's queue only if it has one. */
function receiveMove(room: Room, connection: Connection, message: Move): void {
  const at = room.now();
  const take = (): void => {
    if (room.connections.open.has(connection))
      refuse(room, connection, message, move(room, connection, message, at));
  };
  if (room.idle) take();
  else void room.run(take);
}

function isType(type: unknown): type is ClientMessage['type'] {
  return typeof type === 'string' && Object.hasOwn(MESSAGES, type);
}

function refuse(
  room: Room,
  connection: Connection,
  { type, round }: { type: ClientMessage['type'] | null; round?: number },
  refusal: RoomRefusal | null,
): void {
  if (!refusal) return;
  room.services.metrics.refusals.inc({ reason: refusal.reason });
  connection.send('refused', { type, ...refusal, ...(round !== undefined && { round }) });
}

function because(reason: RefusalReason | null): RoomRefusal | null {
  return reason && { reason };
}

async function handle(
  room: Room,
  connection: Connection,
  message: Exclude<ClientMessage, Move>,
  at: number,
): Answer {
  const member = room.connections.memberOf(connection.ticket);
  switch (message.type) {
    case 'sit':
      return sit(room, connection.ticket, at);
    case 'records':
      if (hasRecords.has(connection)) return because('too-fast');
      hasRecords.add(connection);
      for (const record of room.state.records()) connection.send('record', record);
      return null;
    case 'leave':
      if (member && !connection.ticket.as) return unseat(room, member.seat, 'left', at);
      room.connections.dismiss(connection, 'left');
      room.noteChange();
      return null;
  }

  if (!member) return because('not-seated');
  const otherwise = room.party
    ? handleInParty(room, connection, message, member, at)
    : room.quick?.handle(message, member);
  if (otherwise) return otherwise;
  const { seat } = member;
  const host = seat === room.host.seat;
  switch (message.type) {
    case 'call':
    case 'turn':
    case 'give-up':
    case 'skip':
      if (!member.playing) return absent(room, message.round);
      return because(await room.play({ ...message, seat, host }, at));
    case 'rematch':
      if (room.state.game) return start(room, seat);
      return because('too-early');
    case 'name':
      return rename(room, seat, message.name);
    case 'look': {
      const look = { face: message.face, colour: message.colour };
      return room.change({ roster: amended(room.state.roster, seat, { look }) });
    }
    case 'seat-link':
      return linkSeat(room, connection, seat, message.seat);
    case 'react':
      return react(room, connection, seat, message.reaction, at);
  }

  if (!host) return because('not-host');
  switch (message.type) {
    case 'start':
      return start(room, seat);
    case 'pause':
    case 'resume':
      return because(await room.play({ type: message.type }, at));
    case 'to-lobby':
      return toLobby(room);
    case 'settings':
      // Parsed again, to leave out the message's own type.
      return choose(room, MESSAGES.settings.parse(message));
    case 'drop-deck':
      return bringDeck(room, null);
    case 'add-bot':
      return addBot(room, message.level);
    case 'handicap':
      return setHandicap(room, message.seat, message.handicap);
    case 'adjust-handicap':
      return adjustHandicap(room, message);
    case 'let-back':
      return letBack(room, message.id);
    case 'remove':
      return unseat(room, message.seat, message.seat === seat ? 'left' : 'removed', at);
    case 'hand-over':
      return handOver(room, message.seat);
    case 'make-party':
      return makeParty(room, at);
    case 'finish':
    case 'rename':
    case 'team':
    case 'desk-link':
    case 'desk-unlink':
      return because('not-allowed');
  }
}

/** For a command from a seat that is in no match. */
function absent({ state }: Room, round: number): RoomRefusal | null {
  if (state.game) return because('not-seated');
  return because(round < state.nextRound ? 'too-late' : 'too-early');
}

function move(
  room: Room,
  connection: Connection,
  { round, layout }: Move,
  at: number,
): RoomRefusal | null {
  const { game } = room.state;
  const seat = room.connections.seatOf(connection);
  if (!game || seat === null) return absent(room, round);
  const refusal = game.move(seat, round, layout, at);
  if (refusal) return because(refusal);
  (room.party ?? room.connections).tellCloth(seat, game.layout(seat, at));
  // Left for the room's next task, word of the move could come after the round had run out.
  if (game.hasUnnotedMove) void room.run(() => undefined);
  return null;
}

function react(
  room: Room,
  connection: Connection,
  seat: number,
  reaction: Reaction,
  at: number,
): RoomRefusal | null {
  if (at - (reactedAt.get(connection) ?? -Infinity) < REACTION_GAP) return because('too-fast');
  reactedAt.set(connection, at);
  if (room.party) room.party.tellReaction(connection, seat, reaction);
  else room.connections.tellAll('reaction', { seat, reaction });
  return null;
}
