import { MIXES } from '../art/examples.js';
import type { Box } from '../art/geometry.js';
import { INK } from '../art/palette.js';
import { parsePattern } from '../rules/pattern.js';
import { COLOUR_LABELS } from '../text/labels.js';
import { drawPattern } from './pictures.js';
import { column, inset, strip, tile, type Sheet } from './sheet.js';

/** The three sums side by side, each colour with its name under it if `named`. */
export function drawMixingChart(sheet: Sheet, box: Box, named: boolean): void {
  for (const [index, colours] of MIXES.entries()) {
    const sum = tile(box, index, MIXES.length, 1, box.width / 30);
    const cell = Math.min(sum.width / 5, box.height - (named ? 4 : 0));
    for (const [place, colour] of colours.entries()) {
      const slot = tile(sum, place, colours.length);
      const swatch = strip(slot, 0, cell);
      drawPattern(sheet, parsePattern(colour), swatch, cell);
      const style = { colour: INK, align: 'centre', middle: true } as const;
      // The outer names may be wider than their slots, so the middle one leaves them room.
      const label = inset(strip(slot, cell + 0.6, 3.4), place === 1 ? 1.3 : -0.5, 0);
      if (named) sheet.write(sheet.say(COLOUR_LABELS[colour]), label, { ...style, size: 2.6 });
      if (place === 0) continue;
      const sign = column(swatch, -slot.width / 2, slot.width);
      sheet.write(place === 1 ? '+' : '=', sign, { ...style, size: cell * 0.55, bold: true });
    }
  }
}
