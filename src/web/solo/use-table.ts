import { useLayoutEffect, useState } from 'preact/hooks';
import type { Run } from './run.js';
import { SoloTable, type Mode } from './solo-table.js';

/**
 * A table that carries on with the saved run, or else deals one. A result outlives a reload, but
 * not leaving the screen: coming back starts afresh.
 */
export function useTable<Notes>(mode: Mode<Notes>, deal: () => Run<Notes>): SoloTable<Notes> {
  const [table] = useState(() => new SoloTable(mode, mode.saved.read() ?? deal()));
  useLayoutEffect(
    () => () =>
      // After the table has stopped, which saves the run once more.
      queueMicrotask(() => {
        if (table.run.ended) mode.saved.remove();
      }),
    [table],
  );
  return table;
}
