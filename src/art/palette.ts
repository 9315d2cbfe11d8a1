import type { Colour, Tint } from '../rules/colour.js';

/** Overlaps are painted from the rules: multiplying the tints would give navy and red. */
export const FILLS: Record<Colour, string> = {
  M: '#fb5cae',
  C: '#4fd5f7',
  Y: '#ffe53d',
  V: '#6136c9',
  G: '#149650',
  O: '#ff8c1f',
};

/** A tint on itself (R4). Only a little darker: much darker, yellow looks orange to some eyes. */
export const DOUBLED_FILLS: Record<Tint, string> = { M: '#f03f9c', C: '#22c1ee', Y: '#fbd914' };

/** The rim of a Kumi. */
export const RIMS: Record<Tint, string> = { M: '#c2136f', C: '#0785b3', Y: '#bf9000' };

export const INK = '#231d36';
export const PAPER = '#ffffff';
export const CLOTH = '#fffdf8';
export const STITCH = '#a79cc8';

/** Marks are light on the two dark colours. */
export function markInkOn(colour: Colour): string {
  return colour === 'V' || colour === 'G' ? PAPER : INK;
}

/**
 * On the screen a mark is a shade of its own colour, so that it is there only when looked for.
 * Yellow's is gold: in brown, its four ticks look like scratches.
 */
export const QUIET_INKS: Record<Colour, string> = {
  M: '#7d0a48',
  C: '#065e80',
  Y: '#bd8f00',
  V: '#d3c2ff',
  G: '#bdf5d3',
  O: '#7a3000',
};
