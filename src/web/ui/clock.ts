import { useLayoutEffect, useState } from 'preact/hooks';

export interface TimeSource {
  /** The milliseconds on it at this instant. */
  readonly read: () => number;
  readonly counts: 'up' | 'down';
  readonly stopped: boolean;
}

/** The whole seconds that a clock shows. One that counts down shows 0 only when it has run out. */
export function secondsOn(clock: TimeSource, time = clock.read()): number {
  return Math.max(0, clock.counts === 'down' ? Math.ceil(time / 1000) : Math.floor(time / 1000));
}

/** The same in a component, which renders again as each second passes. */
export function useSeconds(clock: TimeSource | null): number | null {
  const [, render] = useState({});
  const time = clock?.read() ?? 0;
  // At once, or the wait would begin a frame after `time` was read.
  useLayoutEffect(() => {
    const down = clock?.counts === 'down';
    if (!clock || clock.stopped || (down && time <= 0)) return;
    const untilNext = down ? time % 1000 || 1000 : 1000 - (time % 1000);
    const timeout = setTimeout(() => render({}), Math.ceil(untilNext));
    return () => clearTimeout(timeout);
  });
  return clock && secondsOn(clock, time);
}
