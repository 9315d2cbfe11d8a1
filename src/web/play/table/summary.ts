import { plural, t } from '@lingui/core/macro';
import { computed, type ReadonlySignal } from '@preact/signals';
import type { RoundRecord } from '../../../match/match.js';
import { keyOf } from '../../data/progress/progress.js';
import { readProgress } from '../../data/progress/store.js';
import { formatTime } from '../../platform/format.js';
import { type Praise, praiseFor, prizesOf, type Prize } from './story.js';
import type { Table } from './table.js';

const cache = new WeakMap<Table, ReadonlySignal<readonly RoundRecord[]>>();

/** The rounds of a match that is over. Every seat asks, and a table may read them from storage. */
export function recordsOf(table: Table): readonly RoundRecord[] {
  const records =
    cache.get(table) ??
    computed(() => (table.view.value.phase === 'over' ? (table.rounds?.() ?? []) : []));
  cache.set(table, records);
  return records.value;
}

/** Whether the table shows the end of a match, and not that of a lone card. */
export function championShown(table: Table): number | null {
  const { phase, champion } = table.view.value;
  return phase === 'over' ? champion : null;
}

/**
 * A seat's praise at the end of a match. It is general if a round's record is missing, since it
 * might be false.
 */
export function praiseLine(table: Table, seat: number): string | null {
  const champion = championShown(table);
  if (champion === null) return null;
  const { seats } = table.view.value;
  const records = recordsOf(table);
  const whole = seats.every((other) => prizesOf(records, other.seat).length === other.cards);
  const praise = (whole && praiseFor(records, seats, champion).get(seat)) || null;
  return describePraise(praise ?? { kind: 'played' });
}

export function describePraise(praise: Praise): string {
  switch (praise.kind) {
    case 'sweep':
      return t`Took every card`;
    case 'comeback':
      return t`Came from behind`;
    case 'fastest':
      return t`Fastest card: ${{ time: timeText(praise.time) }}`;
    case 'close':
      return t`Missed a card by just ${{ time: timeText(praise.time) }}`;
    case 'sure':
      return t`Never called wrong`;
    case 'best':
      return t`Built one in ${{ time: timeText(praise.time) }}`;
    case 'bold':
      return t`Dared to call`;
    case 'played':
      return t`Good game!`;
    case 'nearly':
      return plural(
        { kumi: praise.kumi },
        { 6: 'Got all six Kumi down', other: 'Got # of 6 Kumi down' },
      );
  }
}

/** To a tenth of a second, or as finely as it takes for a close call not to read as zero. */
export function timeText(time: number | null): string {
  return time === null ? '' : formatTime(time, time < 100 ? 3 : 1);
}

/** The viewer's card whose time stands as their record for its level, having beaten an earlier one. */
export function personalBest(table: Table): Prize | undefined {
  const { own, set } = table.view.value;
  if (!own) return undefined;
  const { fastest, timings } = readProgress();
  return prizesOf(recordsOf(table), own.seat).find(({ card: { level }, time }) => {
    if (time === null) return false;
    const first = timings.find((timing) => timing.set === set && timing.level === level);
    return (
      fastest[keyOf(set, level)] === Math.round(time) && first && first.time > Math.round(time)
    );
  });
}
