import type { Joined, JoinRequest } from '../../../protocol/http.js';
import type { HostWindow } from '../../../protocol/party.js';
import { MAX_PASSES } from '../../../protocol/pass.js';
import type { RoomView } from '../../../protocol/room.js';
import { passesSlot } from '../../data/classes/passes.js';
import { ownLook } from '../../data/players/players.js';
import { faultOf, joinRoom, type Reason } from './api.js';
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

/** Refusals that a pupil's pass may get past. It is counted apart from the school's address. */
const GUESTS_ONLY: readonly Reason[] = [
  'room-locked',
  'party-full',
  'too-fast',
  'too-many-guesses',
];

type Own = Pick<Extract<JoinRequest, { code: string }>, 'name' | 'passes'>;

/** A class's party is sent passes, and any other room a name. Together they would name a pupil (K2). */
function ownFor(isClassParty: boolean): Own {
  if (!isClassParty) return { name: nameToJoinWith() };
  const passes = passesSlot.read()?.slice(-MAX_PASSES) ?? [];
  return passes.length > 0 ? { passes: passes.map(({ pass }) => pass) } : {};
}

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
    const request = {
      ...invite,
      look: ownLook.peek(),
      openedAt,
      retry,
      batch: true,
      ...(room() && { transfer: null }),
    };
    const send = async (own: Own): Promise<Joined> => {
      const joined = await joinRoom({ ...request, secret, ...own }, signal);
      [secret, nameless] = [joined.secret, joined.nameless ?? false];
      if (secret !== null) keepSeat({ code, secret, nameless, removed: undefined });
      return joined;
    };
    if (nameless !== undefined) return send(ownFor(nameless));
    // The first answer says what the room is. Until its socket opens, a join has changed nothing.
    const first = await send({}).catch((error: unknown) => {
      if (!ownFor(true).passes || !GUESTS_ONLY.includes(faultOf(error).reason)) throw error;
      return null;
    });
    const own = ownFor(!first || first.nameless === true);
    return first && !own.name && !own.passes ? first : send(own);
  }

  return async (signal) => {
    // A removal replaces the watch token, and tells the screens that are connected.
    const { reservation } = await ('code' in target
      ? join(target, signal)
      : joinRoom({ watch: room()?.watch ?? target.watch, batch: true }, signal));
    return (events) => openSocket(reservation, events);
  };
}
