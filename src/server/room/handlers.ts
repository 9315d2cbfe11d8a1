// Who may send a message, and the messages that mean the same in any room that takes them.
import type { Handicap } from '../../match/setup.js';
import type { RoomRefusal } from '../../protocol/message.js';
import { idOf, letBack, removedIn } from './bars.js';
import { presentIn } from './connections.js';
import { inMatch, nextRound, play, toLobby, type Draft, type RoomState } from './draft.js';
import type { Handler, Handlers, MessageOf, Sender } from './kind.js';
import { memberAt, type Member } from './roster.js';
import { linkSeat } from './seating.js';
import { bringDeck, definedIn } from './settings.js';

export function asMember<Message>(
  handler: Handler<Message, Sender & { readonly member: Member }>,
): Handler<Message> {
  return (draft, message, { connection, member, isHost }) =>
    member ? handler(draft, message, { connection, member, isHost }) : { reason: 'not-seated' };
}

export function asHost<Message>(handler: Handler<Message>): Handler<Message> {
  return (draft, message, sender) => {
    if (sender.isHost) return handler(draft, message, sender);
    return { reason: sender.member ? 'not-host' : 'not-seated' };
  };
}

/** For a command from a connection that is in no match. */
export function absent(state: RoomState, round: number): RoomRefusal {
  if (state.match) return { reason: 'not-seated' };
  return { reason: round < nextRound(state) ? 'too-late' : 'too-early' };
}

const act = asMember<MessageOf<'call' | 'turn' | 'give-up' | 'skip'>>(
  (draft, message, { connection, member, isHost }) => {
    if (!member.playing || connection.ticket.as) return absent(draft, message.round);
    return play(draft, { ...message, seat: member.seat, host: isHost });
  },
);

/** What anyone with a seat may do. */
export const PLAYERS_HANDLERS = {
  call: act,
  turn: act,
  'give-up': act,
  skip: act,
  'seat-link': asMember((draft, { seat }, { connection, member, isHost }) => {
    const { roster, context } = draft;
    if (seat === undefined || seat === member.seat) return linkSeat(draft, member.seat, connection);
    if (!isHost) return { reason: 'not-host' };
    if (memberAt(roster, seat)?.bot !== null) return { reason: 'no-such-player' };
    // Nobody moves the owner's seat but the owner.
    const isKept = seat === roster.host || presentIn(roster, context.connections).includes(seat);
    return isKept ? { reason: 'not-allowed' } : linkSeat(draft, seat, connection);
  }),
} satisfies Handlers;

/** What any host may do. */
export const HOSTS_HANDLERS = {
  pause: asHost((draft) => play(draft, { type: 'pause' })),
  resume: asHost((draft) => play(draft, { type: 'resume' })),
  'to-lobby': asHost((draft) =>
    draft.match ? toLobby(draft, inMatch(draft) ? { reason: 'host' } : null) : draft,
  ),
  'drop-deck': asHost((draft) => bringDeck(draft, null, 0)),
  'let-back': asHost((draft, { id }) => {
    const bar = removedIn(draft.roster).find((other) => idOf(other) === id);
    return bar ? { ...draft, roster: letBack(draft.roster, bar.hash) } : draft;
  }),
} satisfies Handlers;

/** Both messages about a handicap, for a kind's own way of setting one. */
export function handicapHandlers(
  set: Handler<{ readonly seat: number; readonly handicap: Handicap }>,
): Handlers {
  return {
    handicap: asHost(set),
    'adjust-handicap': asHost((draft, message, sender) =>
      set(draft, { seat: message.seat, handicap: adjusted(draft, message) }, sender),
    ),
  };
}

/** Changes only the fields named, so that two changes in a row do not overwrite each other. */
function adjusted({ roster }: Draft, { seat, change }: MessageOf<'adjust-handicap'>): Handicap {
  const { lock, ...rest } = { ...memberAt(roster, seat)?.handicap, ...definedIn(change) };
  return { ...rest, ...(lock && { lock }) };
}
