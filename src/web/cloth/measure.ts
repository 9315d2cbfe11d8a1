import { CLOTH_SIZE, rotate } from '../../rules/cell.js';
import type { Point } from './gestures.js';

// Measured afresh each time, so that a banner, a zoom or a turned phone cannot leave it stale.

/** Where a pointer is on the cloth inside `root`. */
export function pointOf(root: Element, event: MouseEvent): Point {
  const { x, y } = placeIn(root.querySelector('[data-cloth]') ?? root, root, event);
  return { x: x * CLOTH_SIZE - 0.5, y: y * CLOTH_SIZE - 0.5 };
}

/** Where a pointer is in an element, from 0 to 1 each way, as the cloth's player sees it. */
export function placeIn(element: Element, root: Element, event: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  const fromCentre = {
    x: (event.clientX - left) / width - 0.5,
    y: (event.clientY - top) / height - 0.5,
  };
  const { x, y } = rotate(fromCentre, -facingOf(root));
  return { x: x + 0.5, y: y + 0.5 };
}

/** The clockwise quarter turns of the cloth on the screen: on a shared device it faces its player. */
function facingOf(root: Element): number {
  const [a1, b1] = ['a1', 'b1'].map((name) =>
    root.querySelector(`[data-cell="${name}"]`)?.getBoundingClientRect(),
  );
  return a1 && b1 ? Math.round(Math.atan2(b1.y - a1.y, b1.x - a1.x) / (Math.PI / 2)) : 0;
}
