import { MAX_NAME } from '../../protocol/name.js';
import type { Player, RoomView } from '../../protocol/room.js';
import { roomText } from '../../text/room/index.js';
import { appWords, words } from '../app/words.js';
import { tableWords } from '../cloth/speech.js';
import type { Fault, Reason } from './api.js';

export const roomWords = words(roomText);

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
export function playerName({ seat, name, bot }: Player, { players }: RoomView): string {
  if (!bot) return name ?? tableWords.value.player(seat);
  const twins = players.filter((other) => other.bot === bot).length > 1;
  return twins ? `${appWords.value.bots[bot]} ${seat}` : appWords.value.bots[bot];
}

export function isHost({ you, host }: RoomView): boolean {
  return you !== null && you === host;
}
