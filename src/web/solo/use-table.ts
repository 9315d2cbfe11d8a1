import { useLayoutEffect, useState } from 'preact/hooks';
import type { Run } from './run.js';
import { SoloTable, type Mode } from './solo-table.js';

/**
 * A table that carries on with the saved run, or else deals one. A spent run outlives a reload,
 * but not leaving the screen: coming back starts afresh.
 */
export function useTable<Notes>(
  mode: Mode<Notes>,
  deal: () => Run<Notes>,
  isSpent = (run: Run<Notes>): boolean => run.ended,
): SoloTable<Notes> {
  const [table] = useState(() => new SoloTable(mode, mode.saved.read() ?? deal()));
  useLayoutEffect(
    () => () =>
      // After the table has stopped, which saves the run once more.
      queueMicrotask(() => {
        if (isSpent(table.run)) mode.saved.remove();
      }),
    [table],
  );
  return table;
}
