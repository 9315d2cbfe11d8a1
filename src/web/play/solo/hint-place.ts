import type { Box } from '../../../art/geometry.js';
import { CLOTH_SIZE, type Cell } from '../../../rules/cell.js';

/** Between a bubble and the cloth's rim, in cells. */
export const RIM = 0.08;

/**
 * Where on the cloth a hint's bubble goes, all in cells: never on the cell that it is about, on as
 * little else as it can, and then as near to that cell as it can.
 */
export function placeBubble(
  { width, height }: Pick<Box, 'width' | 'height'>,
  about: Cell | null,
  busy: readonly Cell[],
): Box {
  const steps = (length: number): number[] =>
    Array.from({ length: 13 }, (_, i) => RIM + ((CLOTH_SIZE - 2 * RIM - length) * i) / 12);
  const shared = (start: number, length: number, cell: number): number =>
    Math.max(0, Math.min(start + length, cell + 1) - Math.max(start, cell));
  const costOf = ({ x, y }: Cell): number => {
    const covered = (cell: Cell): number => shared(x, width, cell.x) * shared(y, height, cell.y);
    const near = about ?? { x: 2.5, y: CLOTH_SIZE };
    const distance = Math.hypot(x + width / 2 - near.x - 0.5, y + height / 2 - near.y - 0.5);
    const hidden = busy.reduce((sum, cell) => sum + covered(cell), 0);
    return (about && covered(about) > 0 ? 100 : 0) + hidden + distance / 10;
  };
  const places = steps(height).flatMap((y) =>
    steps(width).map((x) => ({ x, y, cost: costOf({ x, y }) })),
  );
  const { x, y } = places.reduce((best, place) => (place.cost < best.cost ? place : best));
  return { x, y, width, height };
}
