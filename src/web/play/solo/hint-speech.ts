import { plural, t } from '@lingui/core/macro';
import type { Advice, Hint } from '../../../cards/hint.js';
import { formatCell } from '../../../rules/cell.js';
import { formatListWithAnd } from '../../platform/format.js';
import { halvesOf, kumiName } from '../cloth/speech.js';

/** What the picture points at, for those who cannot see it. */
export function describePointer({ onCard, onCloth, turns }: Hint): string {
  const parts = [
    onCard && t`On the card: ${{ cell: formatCell(onCard) }}.`,
    onCloth && t`On the cloth: ${{ cell: formatCell(onCloth) }}.`,
  ];
  return [
    ...parts,
    turns > 0 && t`Your layout is turned ${{ degrees: turns * 90 }} degrees clockwise.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** On screen the picture shows where; `spoken` names the cells too. */
export function describeAdvice(advice: Advice, spoken: boolean): string {
  if (advice.type === 'slide') {
    const { x, y } = advice.by;
    const ways = [x !== 0 && across(x), y !== 0 && upOrDown(y)].filter((way) => way !== false);
    return t`Drag an empty cell to slide it all ${{ ways: formatListWithAnd(ways) }}.`;
  }
  const from = 'from' in advice ? advice.from : undefined;
  const to = 'to' in advice ? advice.to : undefined;
  const kumi = kumiName(advice.type === 'place' ? advice.to.tints : advice.from.tints);
  const where = [
    from && t`It is on ${{ halves: formatListWithAnd(halvesOf(from)) }}.`,
    to && t`It goes on ${{ halves: formatListWithAnd(halvesOf(to)) }}.`,
  ];
  const steps = {
    place: t`Lay your ${kumi} in the dashed frame.`,
    move: t`Move this ${kumi} to the dashed frame.`,
    'take-back': t`Put this ${kumi} back in the tray.`,
  };
  return [steps[advice.type], ...(spoken ? where : [])].filter(Boolean).join(' ');
}

function across(by: number): string {
  const cells = Math.abs(by);
  return by > 0
    ? plural(cells, { one: '# cell right', other: '# cells right' })
    : plural(cells, { one: '# cell left', other: '# cells left' });
}

function upOrDown(by: number): string {
  const cells = Math.abs(by);
  return by > 0
    ? plural(cells, { one: '# cell down', other: '# cells down' })
    : plural(cells, { one: '# cell up', other: '# cells up' });
}
