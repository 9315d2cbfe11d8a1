// Steps that free a seat, or move it to another secret.
import type { DepartureReason } from '../../protocol/message.js';
import { hashOf } from '../base/secret.js';
import { barred, letBack, unbarred } from './bars.js';
import { presentIn, type Connection } from './connections.js';
import { inform, latecomersIn, toLobby, withEffect, type Draft } from './draft.js';
import { amended, memberAt, unseated, withoutWatcher } from './roster.js';

/** Takes a seat from its secret. One that is only `freed` can come back to all that it had. */
export function unseat(before: Draft, seat: number, why: DepartureReason): Draft {
  const removal = { type: 'remove', seat, byHost: why === 'removed' } as const;
  // A match that is already won keeps the seat in its results, and shows it as gone.
  const draft = memberAt(before.roster, seat)?.playing
    ? inform(inform(before, { type: 'disconnect', seat }), removal)
    : before;
  // Read only now, since the going may have ended the match, and raised this seat's wins.
  const member = memberAt(draft.roster, seat);
  if (!member) return before;
  const roster = unseated(draft.roster, member, why, heirsIn(before));
  let freed: Draft = { ...draft, roster };
  if (why !== 'left' && member.hash !== null) {
    // They were sent the watch link, which would go on showing them the room.
    const watch = draft.context.chance.secret();
    const out = barred(roster, member, 'removed');
    freed = { ...freed, watch, roster: why === 'freed' ? letBack(out, member.hash) : out };
  }
  const rival = roster.departed.at(-1);
  if (roster.host === null) freed = toLobby(freed, null);
  else if (draft.match?.phase === 'lobby' && rival) {
    freed = toLobby(freed, { reason: 'rival-gone', rival });
  }
  const close = ({ hash }: Connection['ticket']): boolean => hash !== null && hash === member.hash;
  const reason = why === 'left' ? why : 'removed';
  return withEffect(withEffect(freed, { close, reason }), { departure: { seat, reason: why } });
}

/** Who gets the host's role if it is freed: players before latecomers, the present first. */
function heirsIn(draft: Draft): number[] {
  const { roster, context } = draft;
  const line = [
    ...(context.host === null ? [] : [context.host]),
    ...presentIn(roster, context.connections),
    ...roster.members.map(({ seat }) => seat),
  ];
  const latecomers = latecomersIn(draft);
  return [...line.filter((seat) => !latecomers.includes(seat)), ...line];
}

/** Sends the token that moves a seat. */
export function linkSeat(draft: Draft, seat: number, to: Connection): Draft {
  const transfer = draft.context.chance.secret();
  const roster = amended(draft.roster, seat, { transfer: hashOf(transfer) });
  const message = { type: 'seat-link', payload: { seat, transfer } } as const;
  return withEffect({ ...draft, roster }, { to, message });
}

/** Only the secret changes, so the seat keeps its name, cards and wins. */
export function moveSeat(draft: Draft, seat: number, hash: string): Draft {
  const member = memberAt(draft.roster, seat);
  if (!member) return draft;
  const cleared = withoutWatcher(unbarred(draft.roster, hash), hash);
  const roster = amended(barred(cleared, member, 'moved'), seat, { hash, transfer: null });
  const close = (ticket: Connection['ticket']): boolean => ticket.hash === member.hash;
  return withEffect({ ...draft, roster }, { close, reason: 'moved' });
}
