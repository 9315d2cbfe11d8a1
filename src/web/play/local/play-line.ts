import { t } from '@lingui/core/macro';
import { settled } from '../../../cards/deal.js';
import { BOT_LABELS, IDEA_LABELS, KIND_LABELS, LEVEL_LABELS } from '../../../text/labels.js';
import { lineOf } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { chosenDeck } from '../set-up/source.js';
import type { BotChoices } from './plan.js';

/** What Play will start: "Your pace · Rings · Hard cards". */
export function playLine(choices: BotChoices): string {
  const { bots, botLevel, ownPace } = choices;
  const deck = chosenDeck(choices);
  const { level, kind, idea } = settled({
    ...choices,
    deck: deck?.cards,
    set: deck?.set ?? choices.set,
  });
  const bot = ownPace ? t`Your pace` : say(BOT_LABELS[botLevel]);
  const sort = lineOf([
    deck && `\u2068${deck.title}\u2069`,
    idea && say(IDEA_LABELS[idea]),
    kind && say(KIND_LABELS[kind]),
    !deck && kind !== 'expert' && say(LEVEL_LABELS[level]),
  ]);
  // Not `plural`, whose first use of `Intl` would delay the home screen on a slow phone.
  return bots === 1 ? t`${bot} · ${sort} cards` : t`${bots} × ${bot} · ${sort} cards`;
}
