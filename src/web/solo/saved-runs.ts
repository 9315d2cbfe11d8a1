import { slot } from '../app/storage.js';
import type { Run } from './run.js';

/** So many runs are kept for each mode. */
const KEPT = 8;

export type ModeName = 'practice' | 'daily' | 'sprint' | 'ghost';

/** Where one run is kept. */
export interface SavedRun<Notes> {
  read(): Run<Notes> | undefined;
  write(run: Run<Notes>): void;
  remove(): void;
  /** Calls back when another tab writes any run of the mode. Gives a function that stops it. */
  watch(listener: () => void): () => void;
}

/** `key` tells a mode's runs apart, so that two tabs on different cards keep their own. */
export function savedRun<Notes>(mode: ModeName, key: string): SavedRun<Notes> {
  type Runs = readonly { readonly key: string; readonly run: Run<Notes> }[];
  const stored = slot<Runs>(`solo.${mode}`, 1);
  const others = (runs: Runs = []): Runs => runs.filter((entry) => entry.key !== key);
  return {
    read: () => stored.read()?.find((entry) => entry.key === key)?.run,
    write: (run) => void stored.update((runs) => [{ key, run }, ...others(runs)].slice(0, KEPT)),
    remove: () => void stored.update(others),
    watch: (listener) => stored.watch(listener),
  };
}
