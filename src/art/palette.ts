import type { Colour, Tint } from '../rules/colour.js';

/** Overlaps are painted from the rules: multiplying the tints would give navy and red. */
export const FILLS: Record<Colour, string> = {
  M: '#ee5aa8',
  C: '#55d4f5',
  Y: '#ffe74d',
  V: '#5b35b5',
  G: '#178a4c',
  O: '#f58a1f',
};

/** A tint on itself (R4). Only a little darker: much darker, yellow looks orange to some eyes. */
export const DOUBLED_FILLS: Record<Tint, string> = { M: '#e43f98', C: '#2cc3ec', Y: '#f7d91e' };

/** The rim of a Kumi. */
export const RIMS: Record<Tint, string> = { M: '#a81c68', C: '#0b7fa3', Y: '#9a8000' };

export const INK = '#231d36';
export const PAPER = '#ffffff';
export const CLOTH = '#fbf5e6';
export const STITCH = '#b9ab88';

/** Marks are light on the two dark colours. */
export function markInkOn(colour: Colour): string {
  return colour === 'V' || colour === 'G' ? PAPER : INK;
}
