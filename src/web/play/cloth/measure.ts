import { CLOTH_SIZE, rotate } from '../../../rules/cell.js';
import type { Point } from './point.js';

/** Turns a pointer's place on the screen into a place in something, without measuring again. */
export type Ruler = (event: MouseEvent) => Point;

/** The playable cloth inside `root`, or `root` itself where that is a grid to paint on. */
export function clothOf(root: Element): Element {
  return root.querySelector('[data-cloth]') ?? root;
}

/** For places on the cloth inside `root`. It is true until the page scrolls or changes shape. */
export function clothRuler(root: Element): Ruler {
  const placeOf = rulerOf(clothOf(root), root);
  return (event) => {
    const { x, y } = placeOf(event);
    return { x: x * CLOTH_SIZE - 0.5, y: y * CLOTH_SIZE - 0.5 };
  };
}

/** Where a pointer is on the cloth inside `root`. */
export function pointOf(root: Element, event: MouseEvent): Point {
  return clothRuler(root)(event);
}

/** For places in an element, from 0 to 1 each way, as the cloth's player sees it. */
export function rulerOf(element: Element, root: Element): Ruler {
  const { left, top, width, height } = element.getBoundingClientRect();
  const turns = -facingOf(root);
  return ({ clientX, clientY }) => {
    const fromCentre = { x: (clientX - left) / width - 0.5, y: (clientY - top) / height - 0.5 };
    const { x, y } = rotate(fromCentre, turns);
    return { x: x + 0.5, y: y + 0.5 };
  };
}

/** Tells of a banner, a zoom, a scroll or a turned phone, any of which can move the cloth. */
export function watchShifts(root: Element, onShift: () => void, signal: AbortSignal): void {
  const observer = new ResizeObserver(onShift);
  for (const part of [root, clothOf(root)]) observer.observe(part);
  addEventListener('resize', onShift, { signal });
  addEventListener('scroll', onShift, { signal, capture: true });
  signal.addEventListener('abort', () => observer.disconnect());
}

/** The clockwise quarter turns of the cloth on the screen: on a shared device it faces its player. */
function facingOf(root: Element): number {
  const [a1, b1] = ['a1', 'b1'].map((name) =>
    root.querySelector(`[data-cell="${name}"]`)?.getBoundingClientRect(),
  );
  return a1 && b1 ? Math.round(Math.atan2(b1.y - a1.y, b1.x - a1.x) / (Math.PI / 2)) : 0;
}
