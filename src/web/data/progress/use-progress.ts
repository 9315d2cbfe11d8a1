import { useLayoutEffect, useState } from 'preact/hooks';
import type { Progress } from './progress.js';
import { readProgress, watchProgress } from './store.js';

/** The player's progress, read again whenever any tab adds to it. */
export function useProgress(): Progress {
  const [progress, setProgress] = useState(readProgress);
  useLayoutEffect(() => watchProgress(() => setProgress(readProgress())), []);
  return progress;
}
