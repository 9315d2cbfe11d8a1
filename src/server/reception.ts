import type { ClientMessage, Objection, RefusalReason } from '../protocol/message.js';
import { nameFault, tidy } from '../protocol/name.js';
import type { Reaction } from '../protocol/room.js';
import { MESSAGES } from '../protocol/schema.js';
import type { Guest } from './audience.js';
import { sit, unseat } from './door.js';
import type { Move } from './frame.js';
import { addBot, bringDeck, change, choose, handOver, setHandicap, start } from './lobby.js';
import type { Room } from './room.js';
import { amended, type Member } from './roster.js';
import { isTidy } from './tidy.js';

type Answer = Objection | null;

const REACTION_GAP = 1_000;

/** These have an answer of their own, in place of the state. */
const NO_STATE = new Set<ClientMessage['type']>(['react', 'records', 'leave']);

const reactedAt = new WeakMap<Guest, number>();
const hasRecords = new WeakSet<Guest>();

/** Takes whatever a socket sent. Each message has its effect, or gets a refusal. */
export function receive(room: Room, guest: Guest, type: unknown, payload: unknown): void {
  const known = isType(type) ? type : null;
  const fields = known && MESSAGES[known].safeParse(payload ?? {}).data;
  if (!fields) {
    refuse(room, guest, { type: known }, { reason: 'bad-message' });
    return;
  }
  const message = Object.assign(fields, { type }) as ClientMessage;
  if (message.type === 'move') {
    receiveMove(room, guest, message);
    return;
  }
  void room.run(async (at) => {
    if (!room.audience.guests.has(guest)) return;
    const objection = await handle(room, guest, message, at);
    refuse(room, guest, message, objection);
    if (!objection && !NO_STATE.has(message.type)) room.answer(guest);
  });
}

/** Most messages are moves. They store nothing, so they join the room's queue only if it has one. */
export function receiveMove(room: Room, guest: Guest, message: Move): void {
  const at = room.now();
  const take = (): void => {
    if (room.audience.guests.has(guest))
      refuse(room, guest, message, move(room, guest, message, at));
  };
  room.inbox.add(() => (room.idle ? take() : void room.run(take)));
}

function isType(type: unknown): type is ClientMessage['type'] {
  return typeof type === 'string' && Object.hasOwn(MESSAGES, type);
}

function refuse(
  room: Room,
  guest: Guest,
  { type, round }: { type: ClientMessage['type'] | null; round?: number },
  objection: Answer,
): void {
  if (!objection) return;
  room.services.metrics.refusals.inc({ reason: objection.reason });
  guest.send('refused', { type, ...objection, ...(round !== undefined && { round }) });
}

function because(reason: RefusalReason | null): Answer {
  return reason && { reason };
}

async function handle(
  room: Room,
  guest: Guest,
  message: Exclude<ClientMessage, Move>,
  at: number,
): Promise<Answer> {
  const member = room.audience.memberOf(guest);
  switch (message.type) {
    case 'sit':
      return sit(room, guest, at);
    case 'records':
      if (hasRecords.has(guest)) return because('too-fast');
      hasRecords.add(guest);
      for (const record of room.table.records()) guest.send('record', record);
      return null;
    case 'leave':
      if (member) return unseat(room, member.seat, 'left', at);
      room.audience.dismiss(guest, 'left');
      room.noteChange();
      return null;
  }

  if (!member) return because('not-seated');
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
      if (room.table.game) return start(room, seat);
      return because('too-early');
    case 'name':
      return rename(room, member, message.name);
    case 'react':
      return react(room, guest, seat, message.reaction, at);
  }

  if (!host) return because('not-host');
  switch (message.type) {
    case 'start':
      return start(room, seat);
    case 'pause':
    case 'resume':
      return because(await room.play({ type: message.type }, at));
    case 'to-lobby':
      await room.table.toLobby();
      room.noteChange();
      return null;
    case 'settings':
      return choose(room, message);
    case 'drop-deck':
      return bringDeck(room, null);
    case 'add-bot':
      return addBot(room, message.level);
    case 'handicap':
      return setHandicap(room, message.seat, message.handicap);
    case 'remove':
      return unseat(room, message.seat, message.seat === seat ? 'left' : 'removed', at);
    case 'hand-over':
      return handOver(room, message.seat);
  }
}

/** For a command from a seat that is in no match. */
function absent({ table }: Room, round: number): Answer {
  if (table.game) return because('not-seated');
  return because(round < table.nextRound ? 'too-late' : 'too-early');
}

function move(room: Room, guest: Guest, { round, layout }: Move, at: number): Answer {
  const { game } = room.table;
  const seat = room.audience.seatOf(guest);
  if (!game || seat === null) return absent(room, round);
  const refusal = game.move(seat, round, layout, at, isTidy(layout, game.match.set));
  if (refusal) return because(refusal);
  room.audience.tellCloth(seat, game.layout(seat, at));
  // The referee wants word of a round's first move, and has it due.
  if (!game.match.round.acted) void room.run(() => undefined);
  return null;
}

async function rename(room: Room, { seat }: Member, name: string | null): Promise<Answer> {
  const fault = name === null ? null : nameFault(name);
  if (fault) return because(fault);
  return change(room, { roster: amended(room.table.roster, seat, { name: name && tidy(name) }) });
}

function react(room: Room, guest: Guest, seat: number, reaction: Reaction, at: number): Answer {
  if (at - (reactedAt.get(guest) ?? -Infinity) < REACTION_GAP) return because('too-fast');
  reactedAt.set(guest, at);
  room.audience.tellAll('reaction', { seat, reaction });
  return null;
}
