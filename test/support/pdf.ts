import { PDFiumLibrary } from '@hyzyla/pdfium';
import { builtInDeck } from '../../src/cards/built-in.js';
import { DEFAULT_CHOICES } from '../../src/print/options.js';
import { makePdf } from '../../src/print/pdf.js';

const MM_PER_POINT = 25.4 / 72;

// PDFium is Chrome's PDF engine, built for WebAssembly.
const library = await PDFiumLibrary.init();

/** The pages of a PDF. Every length is in millimetres, from the top left. */
export async function pagesOf(bytes) {
  const doc = await library.loadDocument(bytes);
  return Array.from({ length: doc.getPageCount() }, (_, index) => {
    const page = doc.getPage(index);
    const { originalWidth, originalHeight } = page.getOriginalSize();
    const [width, height] = [originalWidth * MM_PER_POINT, originalHeight * MM_PER_POINT];
    const render = (dotsPerMm = 4) => pictureOf(doc.getPage(index), width, height, dotsPerMm);
    return { width, height, text: page.getText().replace(/\s+/g, ' '), render };
  });
}

async function pictureOf(page, width, height, dotsPerMm) {
  const size = { width: Math.round(width * dotsPerMm), height: Math.round(height * dotsPerMm) };
  const { data } = await page.render({ ...size, render: 'bitmap' });
  const [stepX, stepY] = [width / size.width, height / size.height];
  const dot = (x, y) => {
    const i = 4 * (y * size.width + x);
    return [data[i], data[i + 1], data[i + 2]];
  };
  return {
    /** The red, green and blue at a point. */
    at: (x, y) => dot(Math.floor(x / stepX), Math.floor(y / stepY)),
    /** The box round the dots of an area that pass a test, or `undefined` if none does. */
    boundsOf(passes, area = {}) {
      const { left = 0, top = 0, right = width, bottom = height } = area;
      let [x0, y0, x1, y1] = [Infinity, Infinity, -1, -1];
      for (let y = Math.round(top / stepY); y < Math.round(bottom / stepY); y++) {
        for (let x = Math.round(left / stepX); x < Math.round(right / stepX); x++) {
          if (!passes(dot(x, y))) continue;
          x0 = Math.min(x0, x);
          x1 = Math.max(x1, x + 1);
          y0 = Math.min(y0, y);
          y1 = y + 1;
        }
      }
      if (x1 < 0) return undefined;
      const box = { left: x0 * stepX, top: y0 * stepY, right: x1 * stepX, bottom: y1 * stepY };
      return { ...box, width: box.right - box.left, height: box.bottom - box.top };
    },
  };
}

/** Makes a PDF of the built-in deck, unless `options` say otherwise, and opens it. */
export async function printed(options = {}, means = {}) {
  const set = options.set ?? 'classic';
  const cards = await builtInDeck(set);
  const printout = await makePdf({ ...DEFAULT_CHOICES, set, cards, ...options }, means);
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
