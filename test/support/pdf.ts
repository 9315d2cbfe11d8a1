import { builtInDeck } from '../../src/cards/built-in.js';
import { DEFAULT_CHOICES } from '../../src/print/options.js';
import { makePdf } from '../../src/print/pdf.js';
import { pagesOf } from './pdf-pages.js';

export { pagesOf };

/** Makes a PDF of the built-in deck, unless `options` say otherwise, and opens it. */
export async function printed(options = {}, means = {}) {
  const set = options.set ?? 'classic';
  const given = options.cards ?? (await builtInDeck(set));
  const cards = given.map((card, index) => ({ number: index + 1, ...card }));
  const printout = await makePdf({ ...DEFAULT_CHOICES, set, ...options, cards }, means);
  return { ...printout, pages: await pagesOf(printout.bytes) };
}

const rgbOf = (hex) => [1, 3, 5].map((i) => parseInt(hex.slice(i, i + 2), 16));
export const greyOf = ([r, g, b]) => 0.299 * r + 0.587 * g + 0.114 * b;
export const isInked = (rgb) => rgb[0] < 250 || rgb[1] < 250 || rgb[2] < 250;
export const isColoured = (rgb) => Math.max(...rgb) - Math.min(...rgb) > 60;
export const isDark = (rgb) => greyOf(rgb) < 128;

/** A test for dots of one colour. */
export function isPainted(hex) {
  const wanted = rgbOf(hex);
  return (rgb) => rgb.every((value, i) => Math.abs(value - wanted[i]) < 6);
}

/** The tints whose marks an eye without colour finds in a cell. `greyAt` takes shares of the cell. */
export function marksSeen(greyAt) {
  const places = { M: [0.5, 0.5], C: [0.72, 0.5], Y: [0.22, 0.78] };
  const ground = greyAt(0.5, 0.64);
  return Object.keys(places).filter((tint) => Math.abs(greyAt(...places[tint]) - ground) > 50);
}
