import type { MessageDescriptor } from '@lingui/core';
import { msg, plural, t } from '@lingui/core/macro';
import { MAX_NAME } from '../../../../protocol/name.js';
import type { DepartureReason } from '../../../../protocol/message.js';
import type { Ending, Identity, RoomView } from '../../../../protocol/room.js';
import { formatList } from '../../../platform/format.js';
import { say } from '../../../platform/i18n.js';
import { isolated, numberedName } from '../../../play/table/names.js';
import { REFUSALS } from '../../../play/table/refusal-labels.js';
import { lookName, lookOf } from '../../../ui/look-name.js';
import type { ClassReason, Fault, Reason } from '../../../play/room/api.js';
import { botName } from '../../../play/room/bot-name.js';
import { strangerName } from '../../../play/room/stranger-name.js';

export { lookOf };

const FAULTS = {
  'no-sockets': msg`This network seems to block live connections (WebSockets).`,
  'no-server': msg`Rooms need a server.`,
  intercepted: msg`Something else is answering in place of the game’s server.`,
  unreachable: msg`Connection lost.`,
  'not-connected': msg`Not sent: you’re not connected. Try again soon.`,
  unavailable: msg`The server can’t answer just now.`,
  restarting: msg`The server is restarting.`,
  'store-failed': msg`The server couldn’t save, so this round won’t count.`,
  'server-full': msg`The server is full just now.`,
  flooding: msg`This page sent too much at once.`,
  'too-fast': msg`Not so fast! Wait a moment.`,
  outdated: msg`There is a new version of the game. Update to carry on.`,
  replaced: msg`You’re playing in another tab now.`,
  removed: msg`The host has removed you from the room.`,
  left: msg`You have left the room.`,
  'no-seat': msg`You no longer have a seat in this room.`,
  deleted: msg`This room has closed, and its names are erased from the server. Its host closed it, or nobody played for a long time.`,
  'newer-party': msg`This room has gone on to a new party.`,
  'no-such-room': msg`There is no such room. The code may be wrong, or the room may have closed.`,
  'old-watch-link': msg`This watch link no longer works.`,
  'too-many-watchers': msg`This room is full, even for watching.`,
  'bad-origin': msg`The server doesn’t accept this address. Ask for a new invite link.`,
  'bad-message': msg`The server couldn’t do that.`,
  'too-large': msg`That’s too big for the server.`,
  'name-blank': msg`A name needs at least one letter or picture.`,
  'not-host': msg`Only the host can do that.`,
  'in-match': msg`That has to wait until the match is over.`,
  moved: msg`Your seat has moved to another device.`,
  'room-locked': msg`The host has locked this room.`,
  'link-used': msg`That seat link no longer works. Ask for a new one.`,
  'party-full': msg`This party is full: it holds 100 players.`,
  'already-seated': msg`You already have a seat here. Open that link on the other device.`,
  'name-taken': msg`Someone here already has that name.`,
  'no-free-seat': msg`There is no free seat.`,
  'no-such-player': msg`That player isn’t here.`,
  // The class may be reading, so it does not speak of a handicap (P6).
  'lock-too-long': msg`That time can’t be chosen now. The host’s view says why, under Set up.`,
  'too-many-results': msg`A pupil’s record has no room for so many more cards. Choose fewer, or export the class and make a new one.`,
  'too-few-players': msg`A match needs at least two players.`,
};

const ENDINGS = {
  host: msg`The host ended the match.`,
  'too-long': msg`The match ended because it had gone on too long.`,
};

/** The type check fails if a reason has no words. One from a later server gets general ones. */
export function explain({ reason, needed = 0, retryAfter = 0, cards = [] }: Fault): string {
  const minutes = Math.max(1, Math.ceil(retryAfter / 60));
  const all: Record<Exclude<Reason, ClassReason>, MessageDescriptor> = {
    ...REFUSALS,
    ...FAULTS,
    'name-too-long': msg`A name can have ${{ most: MAX_NAME }} characters at most.`,
    'too-few-cards': msg`Too few cards: this match needs ${needed}.`,
    'bad-card': msg`Some cards in this deck can’t be built: ${{ places: formatList(cards) }}.`,
    'too-many-guesses': msg`Too many wrong codes were tried from your network. Wait ${plural(minutes, { one: '# minute', other: '# minutes' })}.`,
    'too-many-rooms': msg`Too many rooms were made from your network. Wait ${plural(minutes, { one: '# minute', other: '# minutes' })}.`,
  };
  return say(Object.hasOwn(all, reason) ? all[reason as keyof typeof all] : FAULTS['bad-message']);
}

/** As everyone in the room sees it, the player included. */
export function playerName(who: Identity, room: RoomView): string {
  if (room.quick) return strangerName(who);
  const { seat, name, bot } = who;
  if (room.party) return name ?? lookName(lookOf(who));
  return bot ? botName(bot, seat, room) : (name ?? numberedName(seat));
}

/** A page that was offline at the time does not know the `reason`. */
export function departureLine(
  who: Identity,
  reason: DepartureReason | undefined,
  room: RoomView,
): string {
  const name = isolated(playerName(who, room));
  if (reason === 'left') return t`${name} has left.`;
  if (reason === 'freed') return t`${name}’s seat is free again.`;
  if (reason === undefined) return t`${name} is no longer here.`;
  // Among strangers nobody removes anyone: an idle player loses the seat (Q4).
  return room.quick ? t`${name} has stopped playing.` : t`${name} was removed.`;
}

/** Why the last match went back to the lobby with no winner. */
export function endingLine(ending: Ending, room: RoomView): string {
  if (ending.reason !== 'rival-gone') return say(ENDINGS[ending.reason]);
  const name = isolated(playerName(ending.rival, room));
  return ending.rival.reason === 'left'
    ? t`The match ended because ${name} left.`
    : t`The match ended because ${name} was removed.`;
}

/** The host in their own right, and not someone who stands in. */
export function isOwner({ you, owner }: RoomView): boolean {
  return you !== null && you === owner;
}

export function isHost({ you, host }: RoomView): boolean {
  return you !== null && you === host;
}
