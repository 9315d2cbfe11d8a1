import type { Cell as Point } from '../../../rules/cell.js';

// A chapter's road, which enters on the left and leaves on the right. Every other one is mirrored.

export const TRAIL = { width: 300, height: 410 };

const points = (pairs: readonly (readonly [number, number])[]): Point[] =>
  pairs.map(([x, y]) => ({ x, y }));

/** Eight cards, and the race. */
// prettier-ignore
export const STOPS = points([
  [56, 56], [150, 62], [244, 88], [236, 192], [144, 178], [52, 204], [60, 308], [150, 298], [244, 330],
]);

/** Where scenery stands clear of the road. */
// prettier-ignore
export const CLEARINGS = points([[26, 135], [205, 20], [272, 258], [112, 378], [104, 128]]);

/** The ends run on past the chapter's own edges, to meet its neighbours' roads. */
const FAR = 2000;

/** A Catmull-Rom curve through the stops. Leg `i` leads to stop `i`, and the last leads away. */
export const LEGS: readonly string[] = [
  ...STOPS.map((to, i) => {
    const from = STOPS[i - 1];
    if (!from) return `M${to.x} ${-FAR}V${to.y}`;
    const [before, after] = [STOPS[i - 2] ?? from, STOPS[i + 1] ?? to];
    return `C${pulled(from, before, to)} ${pulled(to, after, from)} ${to.x} ${to.y}`;
  }),
  `v${FAR}`,
];

function pulled(at: Point, from: Point, to: Point): string {
  return `${at.x + (to.x - from.x) / 4} ${at.y + (to.y - from.y) / 4}`;
}

/** For an element that stands at a point of the trail. */
export function placed({ x, y }: Point, mirrored: boolean): { left: string; top: string } {
  const across = (100 * x) / TRAIL.width;
  return { left: `${mirrored ? 100 - across : across}%`, top: `${(100 * y) / TRAIL.height}%` };
}
