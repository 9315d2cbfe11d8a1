// What can be asked of a room over HTTP. Each gives `undefined` if the room has closed.
import type { Left } from '../../protocol/http.js';
import type { RoomRefusal } from '../../protocol/message.js';
import type { OwnDeck } from '../store/shapes.js';
import { removedIn } from './bars.js';
import type { Ticket } from './connections.js';
import { giveUp, sit } from './door.js';
import type { Room } from './room.js';
import { holderOf } from './roster.js';
import { bringDeck } from './settings.js';

type Answer = Promise<RoomRefusal | null | undefined>;

/** Gives someone a seat before they connect. */
export function holdSeat(room: Room, ticket: Ticket): Answer {
  return room.run((at) => room.apply(at, (draft) => sit(draft, room.kind, ticket)));
}

export function leave(room: Room, hash: string): Promise<Left | undefined> {
  return room.run(async (at) => {
    await room.apply(at, (draft) => giveUp(draft, room.kind, { hash, name: null }));
    return removedIn(room.state.roster).some((bar) => bar.hash === hash) ? { removed: true } : {};
  });
}

export function sendDeck(room: Room, hash: string, deck: OwnDeck): Answer {
  return room.run(async (at) => {
    if (!room.kind.mayHost(hash)) return { reason: 'not-host' } as const;
    return room.apply(at, (draft) => bringDeck(draft, deck, room.kind.fewestCards), true);
  });
}

/** Deletes the room with all its names. Only its owner may, and no stand-in. */
export function erase(room: Room, hash: string): Answer {
  return room.run(async () => {
    const { roster } = room.state;
    const isOwner = room.kind.host !== null && holderOf(roster, hash)?.seat === roster.host;
    if (!isOwner) return { reason: 'not-host' } as const;
    await room.services.store.delete(room.id);
    room.close('deleted');
    return null;
  });
}
