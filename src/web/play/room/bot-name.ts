import { t } from '@lingui/core/macro';
import type { BotLevel } from '../../../match/setup.js';
import type { RoomView } from '../../../protocol/room.js';
import { BOT_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';

/** A bot's name in a room, which no other seat has. */
export function botName(bot: BotLevel, seat: number, { players }: RoomView): string {
  const twins = players.filter((other) => other.bot === bot).length > 1;
  const usual = twins ? `${say(BOT_LABELS[bot])} ${seat}` : say(BOT_LABELS[bot]);
  // A person may have taken the name before the bot came, or in another language.
  const isShared = players.some(({ name }) => name && isSameName(name, usual));
  return isShared ? t`${{ name: usual }} (bot)` : usual;
}

export function isSameName(a: string, b: string): boolean {
  return a.localeCompare(b, undefined, { sensitivity: 'accent' }) === 0;
}
