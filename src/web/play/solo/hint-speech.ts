import type { Advice, Hint, Reason } from '../../../cards/hint.js';
import { formatCell } from '../../../rules/cell.js';
import type { Kumi } from '../../../rules/kumi.js';
import { tableWords } from '../../ui/words.js';
import { kumiName } from '../cloth/speech.js';
import { soloWords } from './words.js';

export function describeReason(reason: Reason): string {
  const { colours } = tableWords.value;
  return soloWords.value.reasons[reason.kind]({
    colour: 'colour' in reason ? colours[reason.colour] : '',
    tint: 'tint' in reason ? colours[reason.tint] : '',
    kumi: 'tints' in reason ? kumiName(reason.tints) : '',
    ways: 'ways' in reason ? reason.ways : 0,
  });
}

/** What the picture points at, for those who cannot see it. */
export function describePointer({ onCard, onCloth, turns }: Hint): string {
  const t = soloWords.value.pointer;
  const parts = [onCard && t.card(formatCell(onCard)), onCloth && t.cloth(formatCell(onCloth))];
  return [...parts, turns > 0 && t.turned(turns * 90)].filter(Boolean).join(' ');
}

/** On screen the picture shows where; `spoken` names the cells too. */
export function describeAdvice(advice: Advice, spoken: boolean): string {
  const t = soloWords.value;
  if (advice.type === 'slide') {
    const { x, y } = advice.by;
    const ways = [x && t.ways[x > 0 ? 'right' : 'left'](Math.abs(x))];
    ways.push(y && t.ways[y > 0 ? 'down' : 'up'](Math.abs(y)));
    return t.slide(ways.filter((way) => way !== 0));
  }
  const from = 'from' in advice ? advice.from : undefined;
  const to = 'to' in advice ? advice.to : undefined;
  const kumi = kumiName(advice.type === 'place' ? advice.to.tints : advice.from.tints);
  const where = [from && t.pointer.from(halvesOf(from)), to && t.pointer.to(halvesOf(to))];
  return [t.advice[advice.type](kumi), ...(spoken ? where : [])].filter(Boolean).join(' ');
}

function halvesOf({ tints, cells }: Kumi): string[] {
  const { colours } = tableWords.value;
  return ([0, 1] as const).map((half) => {
    const cell = formatCell(cells[half]);
    return tints[0] === tints[1] ? cell : `${cell} ${colours[tints[half]]}`;
  });
}
