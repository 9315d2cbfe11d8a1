import { vi } from 'vitest';

/** Stops time, and gives Node a browser's frames. `vi.advanceTimersByTime` moves both. */
export function fakeFrames() {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, 8));
}
