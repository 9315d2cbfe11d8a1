import { useLayoutEffect, useState } from 'preact/hooks';

export const SPEEDS = [1, 2, 4, 8] as const;

/** No frame comes while the tab is hidden, and that time must not be played. */
const LONGEST_FRAME_MS = 250;

export interface Playback {
  readonly time: number;
  readonly playing: boolean;
  /** From the end, it plays from the start. */
  readonly toggle: () => void;
  readonly seek: (time: number, play: boolean) => void;
}

/** A clock that runs from 0 to `length` milliseconds, and stops there. */
export function usePlayback(length: number, speed: number): Playback {
  const [{ time, running }, set] = useState({ time: 0, running: true });
  const playing = running && time < length;
  useLayoutEffect(() => {
    if (!playing) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const now = performance.now();
      const passed = Math.min(now - last, LONGEST_FRAME_MS) * speed;
      last = now;
      set((state) => ({ ...state, time: Math.min(length, state.time + passed) }));
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, length, speed]);
  const seek = (to: number, play: boolean): void =>
    set({ time: Math.min(length, Math.max(0, to)), running: play });
  return { time, playing, seek, toggle: () => seek(time < length ? time : 0, !playing) };
}
