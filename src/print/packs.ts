import { msg } from '@lingui/core/macro';
import { CELL, type Box } from '../art/geometry.js';
import { PACK_SIZE, packOf } from '../rules/kumi.js';
import { FILM_INKS } from './film.js';
import { drawMark, square, withCells } from './pictures.js';
import {
  BLACK,
  bodyOf,
  centredIn,
  drawHeader,
  numbersByPage,
  strip,
  tile,
  type Page,
  type Sheet,
} from './sheet.js';

const LABEL = 6.5;

/** Marks are a tint of black, so that two on one another show darker even without colour. */
const MARK_INK = '#505050';

export function packPages(sheet: Sheet): Page[] {
  const { paper, packs, cellSize } = sheet.options;
  const body = bodyOf(paper);
  const size = { width: PACK_SIZE * cellSize, height: 2 * cellSize + LABEL };
  const across = Math.floor(body.width / size.width);
  const down = Math.floor(body.height / size.height);
  return numbersByPage(packs, across * down).map((numbers) => ({
    draw() {
      drawHeader(
        sheet,
        sheet.say(msg`Kumi for transparency film`),
        sheet.say(
          msg`Print the Kumi on one side of film made for your printer (inkjet or laser). The wrong film can smear or melt.`,
        ),
      );
      for (const [index, number] of numbers.entries()) {
        const box = centredIn(tile(body, index, across, down), size);
        sheet.write(sheet.say(msg`Pack ${number}`), strip(box, 1.6, 4.5), {
          size: 3.2,
          bold: true,
        });
        drawPack(sheet, number, strip(box, LABEL));
      }
    },
  }));
}

/** Six upright Kumi that touch, so that one cut parts two of them. */
function drawPack(sheet: Sheet, number: number, box: Box): void {
  const { doc, options } = sheet;
  const pack = packOf(options.set);
  const halves = pack.flatMap((tints, x) => tints.map((tint, y) => ({ x, y, tint })));
  withCells(sheet, halves, box, options.cellSize, () => {
    for (const half of halves) {
      const ink = FILM_INKS[half.tint];
      square(sheet, half).lineWidth(0.5).fillAndStroke(ink, ink);
      if (options.marks) drawMark(sheet, half, half.tint, MARK_INK);
    }
    for (const x of pack.keys()) {
      doc
        .rect(x * CELL, 0, CELL, 2 * CELL)
        .lineWidth(1)
        .stroke(BLACK);
      // The pack's number goes between the halves, where it hides no mark. The line under it tells
      // a 6 from a 9.
      const seam = { x: x * CELL, y: CELL - 13, width: CELL, height: 22 };
      sheet.write(String(number), seam, { size: 16, bold: true, align: 'centre' });
      doc
        .path(`M${(x + 0.5) * CELL - 6} ${CELL + 7}h12`)
        .lineWidth(1.5)
        .stroke(BLACK);
    }
  });
}
