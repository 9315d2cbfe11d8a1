import { defaultLook, isLook } from '../../../protocol/face.js';
import type { Identity } from '../../../protocol/room.js';
import { appWords } from '../../platform/words.js';
import { lookName } from '../../ui/look-name.js';
import { quickWords } from './quick-words.js';

/** Among strangers people are called after animals, as bots are, so a bot's name says what it is. */
export function strangerName({ seat, bot, look }: Identity): string {
  if (bot) return quickWords.value.bot(appWords.value.bots[bot]);
  return lookName(isLook(look) ? look : defaultLook(seat));
}
