import type { Box } from '../art/geometry.js';
import { FILLS, INK } from '../art/palette.js';
import { MIXES } from '../art/examples.js';
import { TINTS, type Tint } from '../rules/colour.js';
import type { Sheet } from './sheet.js';

/** Three Kumi that cross in a triangle: all six colours, in a shape that no card can have. */
export function drawLogo({ doc }: Sheet, { x, y, width, height }: Box): void {
  const kumi = (tint: Tint): PDFKit.PDFDocument =>
    doc.rotate(angleOf(tint)).roundedRect(-42, 4, 84, 33, 8);
  const paint = (fill: string, ...tints: Tint[]): void => {
    doc.save();
    for (const tint of tints) kumi(tint).clip().rotate(-angleOf(tint));
    doc.rect(-56, -56, 112, 100).fill(fill).restore();
  };
  doc
    .save()
    .translate(x + width / 2, y + 0.56 * height)
    .scale(Math.min(width, height) / 108);
  for (const tint of TINTS) paint(FILLS[tint], tint);
  for (const [a, b, colour] of MIXES) paint(FILLS[colour], a, b);
  for (const tint of TINTS) {
    doc.save();
    kumi(tint).lineWidth(1.4).stroke(INK).restore();
  }
  doc.restore();
}

function angleOf(tint: Tint): number {
  return 120 * TINTS.indexOf(tint);
}
