import type { Area } from './arrangement.js';

/** The style that lays an element of the shared table on its area. */
export function styleOf({ x, y, width, height, turns }: Area): Record<string, string> {
  return {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
    rotate: `${turns * 90}deg`,
  };
}
