import type { Cell } from '../../../rules/cell.js';

/** Moves a layer that is one cell in size. */
export function moveTo({ x, y }: Cell): string {
  return `translate(${100 * x}%,${100 * y}%)`;
}

/**
 * Says that a layer may go anywhere, by a paused animation that adds nothing to its transform.
 * With `will-change` alone, Chromium sorts the whole page into layers again each time it moves.
 * Gives a function that ends it.
 */
export function setLoose(layer: Element): () => void {
  const still = layer.animate({ transform: ['none', 'none'] }, { duration: 1, composite: 'add' });
  still.pause();
  return () => still.cancel();
}
