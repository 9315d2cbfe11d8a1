/**
 * How many random cases a costly test tries. It tries all of `full` under `FULL_FUZZ=1`, as in CI,
 * and otherwise the first fifth.
 */
export function runs(full: number): number {
  return process.env.FULL_FUZZ ? full : Math.ceil(full / 5);
}
