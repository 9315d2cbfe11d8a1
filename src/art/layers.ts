import { boundsOf, sameCell } from '../rules/cell.js';
import type { Kumi } from '../rules/kumi.js';
import type { Layout } from '../rules/layout.js';

/**
 * The height of each Kumi, from 0, when a layout lies as flat as it can: two layers, unless it is
 * overstacked (J3). Drawing each layer a little smaller keeps every outline in sight.
 */
export function layersOf(layout: Layout): number[] {
  const layers = new Map<Kumi, number>();
  const lay = (kumi: Kumi): void => {
    if (layers.has(kumi)) return;
    const crossed = layout.filter(
      (other) => other !== kumi && other.cells.some((a) => kumi.cells.some((b) => sameCell(a, b))),
    );
    let layer = 0;
    while (crossed.some((other) => layers.get(other) === layer)) layer++;
    layers.set(kumi, layer);
    crossed.forEach(lay);
  };
  layout.forEach(lay);
  return layout.map((kumi) => layers.get(kumi) ?? 0);
}

/** In an order in which real pieces can be laid: the lower layer first, and each from the top left. */
export function inLayingOrder(layout: Layout): Layout {
  const layers = layersOf(layout);
  return layout
    .map((kumi, i) => ({ kumi, layer: layers[i] ?? 0, ...boundsOf(kumi.cells) }))
    .sort((a, b) => a.layer - b.layer || a.y - b.y || a.x - b.x)
    .map(({ kumi }) => kumi);
}
