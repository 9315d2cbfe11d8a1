import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { RoundResult } from '../../../match/match.js';
import type { Table } from '../table/table.js';
import { useChild } from './child.js';

/** Every screen already leaves out the time of a bot that hurried, so each call is marked as one. */
export function withoutTimes<Round extends RoundResult>(round: Round): Round {
  return { ...round, calls: round.calls.map((call) => ({ ...call, hurried: true })) };
}

/** The table as a Child sees it, or with `always` as anyone does: its results have no times. */
export function useUntimed(table: Table, always = false): Table {
  const child = useChild();
  const hides = (): boolean => always || child.value;
  return useMemo(
    () => ({
      ...table,
      view: computed(() => {
        const view = table.view.value;
        return view.result && hides() ? { ...view, result: withoutTimes(view.result) } : view;
      }),
      rounds: () => (table.rounds?.() ?? []).map((one) => (hides() ? withoutTimes(one) : one)),
    }),
    [table],
  );
}
