import type { JSX } from 'preact';
import { Button } from './button.js';

const CORNERS = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

/** Nothing, in a browser that has no full screen. */
export function FullScreenButton({ label }: { label: string }): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;
  return <Button round icon={CORNERS} label={label} onClick={toggleFullScreen} />;
}

export function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A browser may refuse, and the screen is just as usable in its window.
  change.catch(() => undefined);
}
