import type { BotLevel } from '../../../match/setup.js';
import type { RoomView } from '../../../protocol/room.js';
import { appWords } from '../../platform/words.js';
import { quickWords } from './quick-words.js';

/** A bot's name in a room, which no other seat has. */
export function botName(bot: BotLevel, seat: number, { players }: RoomView): string {
  const twins = players.filter((other) => other.bot === bot).length > 1;
  const usual = twins ? `${appWords.value.bots[bot]} ${seat}` : appWords.value.bots[bot];
  // A person may have taken the name before the bot came, or in another language.
  const isShared = players.some(({ name }) => name && isSameName(name, usual));
  return isShared ? quickWords.value.bot(usual) : usual;
}

export function isSameName(a: string, b: string): boolean {
  return a.localeCompare(b, undefined, { sensitivity: 'accent' }) === 0;
}
