import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { formatList, formatTime } from '../../platform/format.js';
import { Face } from '../../ui/face.js';
import { useSecondsLeft } from './clock.js';
import { isolated, seatFace, seatName } from './names.js';
import type { Table } from './table.js';

/** Who is still finishing a round that is won, or `null` if the table waits for nobody. */
export function finishersLine(table: Table): string | null {
  const seats = table.view.value.waiting?.seats ?? [];
  const names = seats.map((seat) => isolated(seatName(table, seat)));
  return names.length > 0 ? t`Still finishing: ${{ names: formatList(names) }}` : null;
}

/** On the cloth's edge while the table waits for everyone: the winner, and the time that is left. */
export function WaitingTag({ table }: { table: Table }): JSX.Element | null {
  const view = table.view.value;
  const { waiting, own } = view;
  const left = useSecondsLeft(view, waiting?.wait);
  if (!waiting) return null;
  const time = formatTime(1000 * (left ?? 0), 0);
  return (
    <span>
      <Face of={seatFace(table, waiting.winner)} />
      {own?.standing === 'racing' ? `${t`Finish yours!`} ${time}` : time}
    </span>
  );
}
