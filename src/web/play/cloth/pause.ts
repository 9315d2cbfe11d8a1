/**
 * Runs something once a finger has paused for some milliseconds. It waits for the next frame too,
 * since a busy page hears of moves only then. Gives a function that calls it off.
 */
export function afterPause(milliseconds: number, run: () => void): () => void {
  let wanted = true;
  const timer = setTimeout(() => requestAnimationFrame(() => wanted && run()), milliseconds);
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}
