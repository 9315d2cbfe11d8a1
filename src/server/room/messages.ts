import type { ClientMessage, RoomRefusal } from '../../protocol/message.js';
import { MESSAGES } from '../../protocol/schema.js';
import { playingSeat, type Connection } from './connections.js';
import { giveUp, sit } from './door.js';
import { absent, asHost } from './handlers.js';
import type { Handler, MessageOf } from './kind.js';
import type { Room } from './room.js';
import { holderOf } from './roster.js';

const REACTION_GAP = 1_000;

/** These have an answer of their own, in place of the state. */
const NO_STATE = new Set<ClientMessage['type']>([
  'react',
  'records',
  'leave',
  'seat-link',
  'desk-link',
]);

/** For a message that this kind of room does not take. */
const NOT_ALLOWED = asHost(() => ({ reason: 'not-allowed' }));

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
    if (!refusal && !NO_STATE.has(message.type)) room.kind.announcer.owe(connection);
  });
}

/** Most messages are moves. They store nothing, so they join the room's queue only if it has one. */
function receiveMove(room: Room, connection: Connection, message: MessageOf<'move'>): void {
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

async function handle(
  room: Room,
  connection: Connection,
  message: ClientMessage,
  at: number,
): Promise<RoomRefusal | null> {
  const { kind, state } = room;
  const { ticket } = connection;
  const member = holderOf(state.roster, ticket.hash);
  switch (message.type) {
    case 'sit':
      return room.apply(at, (draft) => sit(draft, kind, ticket));
    case 'leave':
      return room.apply(at, (draft) => giveUp(draft, kind, ticket));
    case 'records':
      if (hasRecords.has(connection)) return { reason: 'too-fast' };
      hasRecords.add(connection);
      kind.announcer.tellRecords(connection);
      return null;
    case 'react':
      if (!member) return { reason: 'not-seated' };
      if (at - (reactedAt.get(connection) ?? -Infinity) < REACTION_GAP)
        return { reason: 'too-fast' };
      reactedAt.set(connection, at);
      kind.announcer.tellReaction(connection, member.seat, message.reaction);
      return null;
  }
  const handler = (kind.handlers[message.type] ?? NOT_ALLOWED) as Handler<ClientMessage>;
  const sender = { connection, member, isHost: kind.mayHost(ticket.hash) };
  return room.apply(at, (draft) => handler(draft, message, sender), true);
}

function move(
  room: Room,
  connection: Connection,
  { round, layout }: MessageOf<'move'>,
  at: number,
): RoomRefusal | null {
  const { game, state } = room;
  const seat = playingSeat(state.roster, connection);
  if (!game || seat === null) return absent(state, round);
  const before = game.layout(seat, at);
  const refusal = game.move(seat, round, layout, at);
  if (refusal) return { reason: refusal };
  const after = game.layout(seat, at);
  // A page sends its cloth again by itself whenever it reconnects.
  if (after !== before) room.writer.notePlay();
  room.kind.announcer.tellCloth(seat, after);
  // Left for the room's next task, word of the move could come after the round had run out.
  if (game.hasUnnotedMove) void room.run(() => undefined);
  return null;
}
