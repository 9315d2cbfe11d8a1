import { msg, t } from '@lingui/core/macro';
import type { Reason } from '../../../cards/hint.js';
import { COLOUR_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { kumiName } from '../cloth/speech.js';

/** As adjectives, which in some languages agree with "cell". */
const CELL_COLOURS = {
  M: msg({ message: 'magenta', context: 'colour of a cell' }),
  C: msg({ message: 'cyan', context: 'colour of a cell' }),
  Y: msg({ message: 'yellow', context: 'colour of a cell' }),
  V: msg({ message: 'violet', context: 'colour of a cell' }),
  G: msg({ message: 'green', context: 'colour of a cell' }),
  O: msg({ message: 'orange', context: 'colour of a cell' }),
};

/** Why a hint points where it does. */
export function describeReason(reason: Reason): string {
  const colour = 'colour' in reason ? say(CELL_COLOURS[reason.colour]) : '';
  const tint = 'tint' in reason ? say(COLOUR_LABELS[reason.tint]) : '';
  const kumi = 'tints' in reason ? kumiName(reason.tints) : '';
  const ways = 'ways' in reason ? reason.ways : 0;
  const isMixed = 'colour' in reason && 'tint' in reason && reason.colour !== reason.tint;
  const need = isMixed ? t`This ${colour} cell needs ${tint}` : t`This cell needs ${tint}`;
  switch (reason.kind) {
    case 'one-neighbour':
      return t`${need}, and only one neighbour has ${tint} in it.`;
    case 'one-neighbour-left':
      return t`${need}, and only one neighbour can still take ${tint}.`;
    case 'one-kumi':
      return t`${need}, and only one of your Kumi can bring it.`;
    case 'one-partner':
      return t`${need}, and can share that Kumi with only one neighbour.`;
    case 'one-place':
      return t`Your ${kumi} fits in only one place, and it covers this cell.`;
    case 'any-way':
      return t`${need}. There are ${ways} ways to bring it, and all work.`;
    case 'look-ahead':
      return t`${need}. Of ${ways} ways, which lets the other Kumi fit?`;
    case 'hidden':
      return t`Every colour shows already, so your ${kumi} must hide on its own colour.`;
    case 'left-over':
      return t`Every colour you can see is there. Your ${kumi} is left over: try it on this “?”.`;
    case 'needed-elsewhere':
      return t`With ${tint} on this “?”, too little is left for the cells you can see.`;
    case 'outside':
      return t`The ${kumi} here sticks out of the card’s shape.`;
    case 'wrong-tint':
      return t`This cell must be ${colour}, which has no ${tint} in it.`;
    case 'twice':
      return t`This cell must be ${colour}, but ${tint} twice stays ${tint}.`;
    case 'wasted':
      return t`With ${tint} twice here, too little is left for other cells.`;
    case 'stranded':
      return t`${need}, but the ${kumi} leaves no way to bring it.`;
    case 'dead-end':
      return t`The ${kumi} looks right here, but then the rest won’t fit.`;
    case 'mirrored':
      return t`You built the card’s mirror image. You may turn a card, but not flip it.`;
    case 'edge':
      return t`Good so far, but this cell of the card would fall off the cloth.`;
  }
}
