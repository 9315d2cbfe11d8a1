import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CELL } from '../../../art/geometry.js';
import { layersOf } from '../../../art/layers.js';
import { boundsOf } from '../../../rules/cell.js';
import type { Layout } from '../../../rules/layout.js';
import './layers.css';
import { Glass, LayoutPicture, viewBoxAround } from './layout.js';

interface LayersPictureProps {
  layout: Layout;
  /** How long it lies flat first, in milliseconds. */
  flatFor?: number;
}

/** A right layout, which after a moment tilts and lifts apart into its two layers. */
export function LayersPicture({ layout, flatFor = 1_000 }: LayersPictureProps): JSX.Element {
  const heights = layersOf(layout);
  const lower = layout.filter((_, i) => heights[i] === 0);
  const upper = layout.filter((_, i) => heights[i] !== 0);
  const [lifted, lift] = useState(flatFor === 0);
  useLayoutEffect(() => {
    const timer = setTimeout(lift, flatFor, true);
    return () => clearTimeout(timer);
  }, []);
  if (!lifted || upper.length === 0) return <LayoutPicture layout={layout} />;
  const cells = layout.flatMap((kumi) => kumi.cells);
  const { x, y, width, height } = boundsOf(cells);
  const side = Math.max(width, height, 3);
  const style = {
    '--centre': `${(x + width / 2) * CELL}px ${(y + height / 2) * CELL}px`,
    '--squash': Math.min(0.8, (0.43 * side) / height),
    '--lift': `${(side * 0.25 + 0.1) * CELL}px`,
  };
  const sheet = (
    <rect
      class="sheet"
      x={x * CELL - 8}
      y={y * CELL - 8}
      width={width * CELL + 16}
      height={height * CELL + 16}
      rx="20"
    />
  );
  return (
    <svg
      class="picture on-cloth layers"
      viewBox={viewBoxAround(cells, 0.35)}
      style={style}
      aria-hidden="true"
    >
      <g class="lower">
        {sheet}
        <Glass layout={lower} />
      </g>
      <g class="upper">
        {sheet}
        <Glass layout={upper} />
      </g>
      <g class="together">
        <Glass layout={layout} />
      </g>
    </svg>
  );
}
