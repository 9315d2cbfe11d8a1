import { useLayoutEffect, useState } from 'preact/hooks';
import { presentId } from '../players/players.js';
import type { Progress } from './progress.js';
import { readProgress, watchProgress } from './store.js';

/** It is called while another player's round is being recorded too. */
const read = (): Progress => readProgress(presentId.peek());

/** The player's progress, read again whenever any tab adds to it. */
export function useProgress(): Progress {
  const [progress, setProgress] = useState(read);
  useLayoutEffect(() => watchProgress(() => setProgress(read())), []);
  return progress;
}
