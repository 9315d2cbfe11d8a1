import { minus, sameCell, type Cell } from '../rules/cell.js';
import type { Tint } from '../rules/colour.js';
import type { Halves, Kumi } from '../rules/kumi.js';
import type { Layout } from '../rules/layout.js';
import { CELL } from './geometry.js';

// The shapes of a Kumi on the screen. Their origin is the centre of its left or upper cell.

const MID = CELL / 2;

/** Each layer is a little smaller than the one below, so that every rim stays in sight. */
const INSETS = [2.5, 8, 12.5] as const;

type Height = 0 | 1 | 2;

/** The Kumi that one half lies on. */
interface Beneath {
  readonly tint: Tint;
  /** Where that Kumi ends, along the upper one from the centre of their cell. */
  readonly reach: number;
}

/** All that decides how a Kumi looks. Its halves run from left to right, or from top to bottom. */
export interface Pose {
  readonly tints: Halves;
  readonly upright?: boolean;
  readonly height?: Height;
  readonly over?: readonly [Beneath | undefined, Beneath | undefined];
}

export interface Posed extends Required<Pose> {
  readonly origin: Cell;
}

/** How each Kumi of a layout lies on those before it. */
export function posesOf(layout: Layout): Posed[] {
  const laid: (Posed & Kumi)[] = [];
  for (const kumi of layout) {
    const step = minus(kumi.cells[1], kumi.cells[0]);
    const [a, b] = step.x + step.y > 0 ? ([0, 1] as const) : ([1, 0] as const);
    const cells = [kumi.cells[a], kumi.cells[b]] as const;
    const lower = cells.map((cell) =>
      laid.findLast((other) => other.cells.some((its) => sameCell(its, cell))),
    );
    const beneath = (half: 0 | 1): Beneath | undefined => {
      const other = lower[half];
      if (!other) return undefined;
      return {
        tint: other.tints[sameCell(other.origin, cells[half]) ? 0 : 1],
        reach: lower[0] === lower[1] ? MID : MID - INSETS[other.height] - 1.2,
      };
    };
    laid.push({
      cells,
      origin: cells[0],
      tints: [kumi.tints[a], kumi.tints[b]],
      upright: step.x === 0,
      height: heightOn(lower.flatMap((other) => other?.height ?? [])),
      over: [beneath(0), beneath(1)],
    });
  }
  return laid;
}

/** A long chain goes up and down between the two smaller sizes, and does not shrink away. */
function heightOn(lower: readonly Height[]): Height {
  if (lower.length === 0) return 0;
  return lower.includes(1) ? 2 : 1;
}

interface Outline {
  /** How far inside the Kumi's edge it runs. */
  readonly within?: number;
  /** Only this half, left open where it meets the other. */
  readonly half?: 0 | 1 | undefined;
  /** How far a half goes from the centre of its cell. */
  readonly reach?: number;
  /** Where the origin is drawn. */
  readonly at?: Cell;
}

/** A path around a Kumi, or around one half of it. */
export function outlinePath({ upright, height = 0 }: Partial<Pose>, outline: Outline = {}): string {
  const { within = 0, half, reach = MID, at = { x: 0, y: 0 } } = outline;
  const edge = MID - INSETS[height] - within;
  const straight = edge - Math.max(8, 25 - 3 * height - 1.2 * within);
  const end = (second: boolean, start: string): string => {
    const point = (along: number, across: number): string => {
      const [u, v] = second ? [CELL - along, -across] : [along, across];
      return upright ? `${v + at.x} ${u + at.y}` : `${u + at.x} ${v + at.y}`;
    };
    const corner = (side: number): string => `Q${point(-edge, side * edge)} `;
    return (
      `${start}${point(reach, -edge)}L${point(-straight, -edge)}${corner(-1)}${point(-edge, -straight)}` +
      `L${point(-edge, straight)}${corner(1)}${point(-straight, edge)}L${point(reach, edge)}`
    );
  };
  return half === undefined ? `${end(false, 'M')}${end(true, 'L')}z` : end(half === 1, 'M');
}

/** A line across a Kumi through a point on its axis, where the rim of a lower one shows. */
export function crossingPath({ upright, height = 0 }: Partial<Pose>, { x, y }: Cell): string {
  const edge = MID - INSETS[height] - 2;
  return upright ? `M${-edge} ${y}H${edge}` : `M${x} ${-edge}V${edge}`;
}

/** The streak of light along a Kumi. It lies at the top or the left, whichever way that points. */
export function streakPath({ upright, height = 0 }: Partial<Pose>): string {
  const edge = MID - INSETS[height];
  const point = (along: number, down: number): string =>
    upright ? `${down - edge} ${along}` : `${along} ${down - edge}`;
  const [from, to] = [11 - edge, CELL + edge - 18];
  return (
    `M${point(from, 24)}Q${point(from - 1, 9)} ${point(from + 15, 9)}L${point(to, 9)}` +
    `Q${point(to + 4, 10.5)} ${point(to, 12)}L${point(from + 19, 15.5)}` +
    `Q${point(from + 6, 16)} ${point(from, 24)}z`
  );
}
