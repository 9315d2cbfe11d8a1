import { defaultLook, isLook, type Look } from '../../../../protocol/face.js';
import { MAX_NAME } from '../../../../protocol/name.js';
import type { Ending, Identity, RoomView } from '../../../../protocol/room.js';
import { isolated } from '../../../play/table/names.js';
import { lookName } from '../../../ui/look-name.js';
import { tableWords } from '../../../ui/words.js';
import type { Fault, Reason } from '../../../play/room/api.js';
import { botName } from '../../../play/room/bot-name.js';
import { strangerName } from '../../../play/room/stranger-name.js';
import { roomWords } from '../../../play/room/words.js';

export { roomWords };

/** The type check fails if a reason has no words. One from a later server gets general ones. */
export function explain({ reason, needed = 0, retryAfter = 0, cards = [] }: Fault): string {
  const t = roomWords.value;
  const minutes = Math.max(1, Math.ceil(retryAfter / 60));
  const all: Record<Reason, string> = {
    ...tableWords.value.refusals,
    ...t.faults,
    'name-too-long': t.nameTooLong(MAX_NAME),
    'too-few-cards': t.tooFewCards(needed),
    'bad-card': t.badCards(cards),
    'too-many-guesses': t.tooManyGuesses(minutes),
    'too-many-rooms': t.tooManyRooms(minutes),
  };
  return Object.hasOwn(all, reason) ? all[reason] : t.faults['bad-message'];
}

/** As everyone in the room sees it, the player included. */
export function playerName(who: Identity, room: RoomView): string {
  if (room.quick) return strangerName(who);
  const { seat, name, bot } = who;
  if (room.party) return name ?? lookName(lookOf(who));
  return bot ? botName(bot, seat, room) : (name ?? tableWords.value.player(seat));
}

/** A later server may know faces that this page does not. */
export function lookOf({ seat, look }: Pick<Identity, 'seat' | 'look'>): Look {
  return isLook(look) ? look : defaultLook(seat);
}

/** Why the last match went back to the lobby with no winner. */
export function endingLine(ending: Ending, room: RoomView): string {
  const t = roomWords.value.endings;
  if (ending.reason !== 'rival-gone') return t[ending.reason];
  return t[ending.rival.reason](isolated(playerName(ending.rival, room)));
}

export function isHost({ you, host }: RoomView): boolean {
  return you !== null && you === host;
}
