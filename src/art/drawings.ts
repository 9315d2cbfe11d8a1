import { FILLS, PAPER } from './palette.js';

/** Outlined shapes in a square of 32 units, from back to front. */
export type Drawing = readonly (readonly [fill: string, path: string])[];

const { M, C, Y, V, G, O } = FILLS;
const RED = '#ef4050';
const WOOD = '#c98a4b';
const STONE = '#c5c9db';
const ICE = '#dff6ff';
const LINE = 'none';

function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export const ACORN: Drawing = [
  [O, 'M8 14h16c0 8-3 13-8 16c-5-3-8-8-8-16z'],
  [WOOD, 'M15 7l1-5h3l-2 5zM5 15c0-12 22-12 22 0z'],
  [LINE, 'M11 9l3 4m2-5l3 5m2-4l2 3'],
];
export const CANDLESTICK: Drawing = [
  [PAPER, 'M5 9h4v8H5zM14 8h4v9h-4zM23 9h4v8h-4z'],
  [O, 'M7 3q4 5 0 5t0-5M16 2q4 5 0 5t0-5M25 3q4 5 0 5t0-5'],
  [Y, 'M4 16h6q0 4 4 4v-4h4v4q4 0 4-4h6q0 8-10 8v3l5 3H9l5-3v-3Q4 24 4 16z'],
];
export const DRAGONFLY: Drawing = [
  [ICE, 'M16 11C-2-2-4 15 16 12C-4 14 3 26 16 13C29 26 36 14 16 12C36 15 34-2 16 11z'],
  [C, 'M14 8h4l-1 22h-2z'],
  [G, oval(16, 6, 3)],
];
export const HANGER: Drawing = [
  [LINE, 'M12 8a4 4 0 1 1 6 3.5q-2 1-2 3'],
  [WOOD, 'M16 14l14 9q1 4-2 4H4q-3 0-2-4zM16 18l-9 6h18z'],
];
export const HORSESHOE: Drawing = [
  [STONE, 'M5 3h8v4c-6 9-3 16 3 16s9-7 3-16V3h8v4h-2c9 14 0 23-9 23S-2 21 7 7H5z'],
  [LINE, 'M8 12v1M7 19v1M11 25v1M24 12v1M25 19v1M21 25v1'],
];
export const IGLOO: Drawing = [
  [ICE, 'M2 26C2 0 30 0 30 26z'],
  [LINE, 'M7 12h18M3 19h26M16 7v5M10 12v7M22 12v7M6 19v7M26 19v7'],
  [V, 'M11 26c0-13 10-13 10 0z'],
];
export const JELLYFISH: Drawing = [
  [
    C,
    'M8 16q-3 4 0 7t-1 7q6-3 4-7t1-7zM15 16q-3 4 0 7t-1 7q6-3 4-7t1-7zM22 16q-3 4 0 7t-1 7q6-3 4-7t1-7z',
  ],
  [M, 'M4 17C3-2 29-2 28 17q-3 2-6 0q-3 2-6 0q-3 2-6 0q-3 2-6 0z'],
  [LINE, 'M12 10v1M20 10v1M14 13q2 2 4 0'],
];
export const LADDER: Drawing = [
  [Y, 'M10 6h12v3H10zM10 14h12v3H10zM10 22h12v3H10z'],
  [WOOD, 'M8 2h3v28H8zM21 2h3v28h-3z'],
];
export const LIGHTHOUSE: Drawing = [
  [Y, 'M16 9L1 4v9l30-9v9zM13 6h6v6h-6z'],
  [PAPER, 'M12 12h8l3 18H9z'],
  [RED, 'M11 6l5-4 5 4zM11.5 15h9l.7 4H10.8zM10.2 23h11.6l.7 4h-13z'],
];
export const MOTH: Drawing = [
  [WOOD, 'M16 15C2 18 6 33 16 23C26 33 30 18 16 15z'],
  ['#ecd3a4', 'M16 11C0 2-4 25 16 18C36 25 32 2 16 11z'],
  [O, oval(8, 14, 2) + oval(24, 14, 2) + oval(16, 16, 2.2, 8)],
  [LINE, 'M15 8q-1-4-5-5M17 8q1-4 5-5'],
];
export const PATCHWORK: Drawing = [
  [M, 'M3 3h13v13H3z'],
  [Y, 'M16 3h13v13H16z'],
  [C, 'M3 16h13v13H3z'],
  [G, 'M16 16h13v13H16z'],
  [LINE, 'M14 7h4m-4 5h4m-4 8h4m-4 5h4M7 14v4m5-4v4m8-4v4m5-4v4'],
];
export const PINWHEEL: Drawing = [
  [M, 'M16 16V1q10 6 0 15'],
  [Y, 'M16 16h15q-6 10-15 0'],
  [C, 'M16 16v15q-10-6 0-15'],
  [G, 'M16 16H1q6-10 15 0'],
  [O, 'M16 16l6-9 3 9-9 0 9 6-9 3 0-9-6 9-3-9 9 0-9-6 9-3z'],
  [PAPER, oval(16, 16, 2)],
];
export const PROPELLER: Drawing = [
  [RED, 'M16 16C4-4 28-4 16 16C40 15 27 36 16 16C5 36-8 15 16 16z'],
  [Y, oval(16, 16, 3)],
];
export const PUPPET_SHOW: Drawing = [
  [V, 'M3 5h26v19H3z'],
  [C, 'M12 24l4-8 4 8z'],
  [Y, oval(16, 15, 3.5) + 'M2 23h28v7H2z'],
  [RED, 'M3 5h10q0 9-10 14zM29 5H19q0 9 10 14zM2 2h28v5H2z'],
];
export const RADISH: Drawing = [
  [G, 'M16 13C2 8 8-2 15 8C11-1 21-1 17 8C24-2 30 8 16 13z'],
  [M, 'M16 12c12 0 10 13 2 15l-2 4-2-4c-8-2-10-15 2-15z'],
  [PAPER, 'M10 25q6-2 12 0l-4 2-2 4-2-4z'],
];
export const SEAHORSE: Drawing = [
  [Y, 'M20 13l7-1v8l-7-1zM15 4l3-3 1 3 4-1-1 6z'],
  [
    O,
    'M5 9l6-2c3-7 13-3 11 5c-1 4 2 6-2 11c-2 3 0 7-5 7c-6 0-6-7-1-6c-2 3 3 4 2-1c-7-3-6-8-1-11l-10 0z',
  ],
  [LINE, 'M15 7v1M12 17h3m-2 3h3'],
];
export const SHOVEL: Drawing = [
  [WOOD, 'M14.5 7h3v12h-3z'],
  [RED, 'M11 2h10q0 6-5 6t-5-6z'],
  [STONE, 'M9 18h14c0 7-1 10-7 13c-6-3-7-6-7-13z'],
];
export const SOMBRERO: Drawing = [
  [O, oval(16, 21, 15, 6)],
  [Y, 'M10 20c2-21 10-21 12 0q-6 3-12 0z'],
  [RED, 'M10.5 16q5.5 3 11 0l.5 4q-6 3-12 0z'],
];
export const SPINNING_TOP: Drawing = [
  [WOOD, 'M14 2h4v8h-4z'],
  [C, 'M3 16c2-11 24-11 26 0q-3 6-10 9l-3 5-3-5q-7-3-10-9z'],
  [M, 'M4 13q12 5 24 0l1 3-2 3q-11 4-22 0l-2-3z'],
];
export const STAIRS: Drawing = [
  [Y, 'M2 29v-8h9v8z'],
  [O, 'M11 29V13h9v16z'],
  [M, 'M20 29V5h9v24z'],
];
export const SUBMARINE: Drawing = [
  [O, 'M11 14V9h3V4h-4V2h7v7h3v5zM25 19l6-5v11z'],
  [Y, oval(14, 19, 13, 7.5)],
  [C, oval(8, 19, 2) + oval(14, 19, 2) + oval(20, 19, 2)],
];
export const SWIM_RING: Drawing = [
  [PAPER, oval(16, 16, 14) + 'M10 16a6 6 0 1 1 12 0a6 6 0 1 1-12 0z'],
  [RED, 'M16 2a14 14 0 0 1 14 14h-8a6 6 0 0 0-6-6zM16 30A14 14 0 0 1 2 16h8a6 6 0 0 0 6 6z'],
];
export const TOWER: Drawing = [
  [STONE, 'M7 3h4v3h3V3h4v3h3V3h4v8l-3 2 1 17H9l1-17-3-2z'],
  [V, 'M14 17c0-6 4-6 4 0zM13 30c0-11 6-11 6 0z'],
];
export const WINDOW: Drawing = [
  [WOOD, 'M4 2h24v25h2v3H2v-3h2z'],
  [C, 'M7 5h8v9H7zM17 5h8v9h-8zM7 16h8v9H7zM17 16h8v9h-8z'],
];
