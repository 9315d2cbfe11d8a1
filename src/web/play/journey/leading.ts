import type { Box } from '../../../art/geometry.js';

// How a chapter's window is cut into pieces of glass. It is the same in every language.

export const WINDOW = { width: 320, height: 460 };

const MIDDLE = WINDOW.width / 2;
/** The arch is a half circle about this point. Its border of small pieces lies between two radii. */
const ARCH = { x: MIDDLE, y: 162 };
const [INNER, OUTER] = [135, 151];
const FOOT = 450;
const ROSE = { x: MIDDLE, y: 102, radius: 56, heart: 29, petals: 12 };
const SIDE = (2 * INNER) / 3;
const TALL = (FOOT - ARCH.y) / 3;

/** One piece of glass. `shade` picks one of its window's three colours. */
export interface Piece {
  readonly path: string;
  readonly shade: number;
}

/** The point at a distance from a centre, and at an angle clockwise from its left, in half turns. */
function at(centre: { x: number; y: number }, distance: number, angle: number): string {
  const [dx, dy] = [Math.cos(angle * Math.PI), Math.sin(angle * Math.PI)];
  return `${(centre.x - distance * dx).toFixed(1)} ${(centre.y - distance * dy).toFixed(1)}`;
}

function arcTo(radius: number, angle: number, clockwise = true): string {
  return `A${radius} ${radius} 0 0 ${Number(clockwise)} ${at(ARCH, radius, angle)}`;
}

function rectangle({ x, y, width, height }: Box): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** The outline of an arched opening of some radius, down to `foot`. */
function opening(radius: number, foot: number): string {
  return `M${MIDDLE - radius} ${foot}V${ARCH.y}${arcTo(radius, 1)}V${foot}z`;
}

export const FRAME = opening(OUTER + 4.5, FOOT + 5);

function square(column: number, row: number): Box {
  return { x: MIDDLE - INNER + column * SIDE, y: ARCH.y + row * TALL, width: SIDE, height: TALL };
}

/** The chapter's idea is in the middle of its cards. */
export const IDEA_BOX = square(1, 1);

export const ROSE_BOX: Box = {
  x: ROSE.x - ROSE.radius,
  y: ROSE.y - ROSE.radius,
  width: 2 * ROSE.radius,
  height: 2 * ROSE.radius,
};

/** The cards climb from the sill to the rose, a row at a time. */
export const PANE_BOXES: readonly Box[] = [2, 1, 0].flatMap((row) =>
  (row === 1 ? [0, 2] : [0, 1, 2]).map((column) => square(column, row)),
);

const CARDS = PANE_BOXES.length;

/** The race is the stop after a chapter's cards. */
export const ROSE_STOP = CARDS;

/** The `n`th of the border's pieces on one side, counted from the sill. Half of them are in the arch. */
function borderPiece(n: number, isRight: boolean): string {
  if (n < CARDS) {
    const height = (FOOT - ARCH.y) / CARDS;
    const x = isRight ? MIDDLE + INNER : MIDDLE - OUTER;
    return rectangle({ x, y: FOOT - (n + 1) * height, width: OUTER - INNER, height });
  }
  const [from, to] = slice(n - CARDS, isRight);
  return `M${at(ARCH, OUTER, from)}${arcTo(OUTER, to)}L${at(ARCH, INNER, to)}${arcTo(INNER, from, false)}z`;
}

/** The angles between which the `n`th slice of one half of the arch lies, counted from its foot. */
function slice(n: number, isRight: boolean): [number, number] {
  const from = (isRight ? 2 * CARDS - 1 - n : n) / (2 * CARDS);
  return [from, from + 1 / (2 * CARDS)];
}

function ray(n: number, isRight: boolean): string {
  const [from, to] = slice(n, isRight);
  return `M${ARCH.x} ${ARCH.y}L${at(ARCH, INNER, from)}${arcTo(INNER, to)}z`;
}

function petal(n: number): string {
  const { radius, heart, petals } = ROSE;
  const [from, to] = [(2 * n) / petals, (2 * n + 2) / petals];
  const shoulder = radius - 13;
  return `M${at(ROSE, heart, from)}L${at(ROSE, shoulder, from)}A11.2 11.2 0 0 1 ${at(ROSE, shoulder, to)}L${at(ROSE, heart, to)}z`;
}

/** What each card lights: its pane, and on either side a ray of the arch and some of the border. */
export const CARD_PIECES: readonly (readonly Piece[])[] = PANE_BOXES.map((box, card) => [
  { path: rectangle(box), shade: card },
  ...[false, true].flatMap((isRight) => [
    { path: ray(card, isRight), shade: card },
    ...[2 * card, 2 * card + 1].map((n) => ({ path: borderPiece(n, isRight), shade: n + 2 })),
  ]),
]);

/** What the race lights. */
export const ROSE_PIECES: readonly Piece[] = Array.from({ length: ROSE.petals }, (_, n) => ({
  path: petal(n),
  shade: n,
}));

/** A streak of light on the arch, as a Kumi has. */
export const STREAK = `M${at(ARCH, INNER - 13, 0.07)}${arcTo(INNER - 13, 0.27)}`;

/** For an element that lies over a part of the window. */
export function over({ x, y, width, height }: Box): Record<string, string> {
  const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  return {
    left: share(x, WINDOW.width),
    top: share(y, WINDOW.height),
    width: share(width, WINDOW.width),
    height: share(height, WINDOW.height),
  };
}
