import type { Joined } from '../../../protocol/http.js';
import type { HostWindow } from '../../../protocol/party.js';
import { MAX_PASSES } from '../../../protocol/pass.js';
import type { RoomView } from '../../../protocol/room.js';
import { passesSlot } from '../../data/classes/passes.js';
import { ownLook } from '../../data/players/players.js';
import { joinRoom } from './api.js';
import type { Dial } from './connection.js';
import { nameToJoinWith } from './kept-name.js';
import { keepSeat, keptSeat } from './kept.js';
import { finishLeaving } from './leaving.js';
import { openSocket } from './socket.js';

/** A room's code, perhaps with a token that moves a seat or opens one of the host's windows. */
interface Invite {
  readonly code: string;
  readonly as?: HostWindow;
  readonly transfer?: string | undefined;
}

/** What a link holds: an invite, or the token that only watches. */
export type Target = Invite | { readonly watch: string };

interface DialState {
  isRetry: () => boolean;
  /** The room as it was last seen, or `null` before the first state. */
  room: () => RoomView | null;
}

/** Asks for a place in the room, for a visit's first socket and each later one. */
export function dialler(target: Target, { isRetry, room }: DialState): Dial {
  let openedAt = 0;
  let secret: string | null | undefined;
  let nameless: boolean | undefined;

  async function join(invite: Invite, signal: AbortSignal): Promise<Joined> {
    const { code } = invite;
    const retry = isRetry();
    if (!retry) openedAt = Date.now();
    await finishLeaving(code);
    secret ??= keptSeat(code)?.secret;
    nameless ??= keptSeat(code)?.nameless;
    const wanted = nameToJoinWith();
    const name = nameless === false ? wanted : undefined;
    const passes = passesSlot
      .read()
      ?.slice(-MAX_PASSES)
      .map(({ pass }) => pass);
    const own = { secret, name, look: ownLook.peek(), passes, openedAt, retry };
    const request = { ...invite, ...own, ...(room() && { transfer: null }), batch: true };
    const joined = await joinRoom(request, signal);
    [secret, nameless] = [joined.secret, joined.nameless ?? false];
    if (secret !== null) keepSeat({ code, secret, nameless, removed: undefined });
    // A name goes only to a room that is known to take one (K2). Until its socket opens, a join
    // has changed nothing.
    if (nameless || name === wanted) return joined;
    return joinRoom({ ...request, secret, name: wanted }, signal);
  }

  return async (signal) => {
    // A removal replaces the watch token, and tells the screens that are connected.
    const { reservation } = await ('code' in target
      ? join(target, signal)
      : joinRoom({ watch: room()?.watch ?? target.watch, batch: true }, signal));
    return (events) => openSocket(reservation, events);
  };
}
