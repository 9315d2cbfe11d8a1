import { t } from '@lingui/core/macro';
import { defaultLook, isLook } from '../../../protocol/face.js';
import type { Identity } from '../../../protocol/room.js';
import { BOT_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { lookName } from '../../ui/look-name.js';

/** Among strangers people are called after animals, as bots are, so a bot's name says what it is. */
export function strangerName({ seat, bot, look }: Identity): string {
  if (bot) return t`${{ name: say(BOT_LABELS[bot]) }} (bot)`;
  return lookName(isLook(look) ? look : defaultLook(seat));
}
