import { msg } from '@lingui/core/macro';
import type { Box } from '../art/geometry.js';
import { FILLS } from '../art/palette.js';
import { CLOTH_SIZE } from '../rules/cell.js';
import { drawMixingChart } from './mixing-chart.js';
import { drawBadge } from './pictures.js';
import {
  bodyOf,
  centredIn,
  column,
  drawHeader,
  MUTED,
  numbersByPage,
  strip,
  tile,
  type Page,
  type Sheet,
} from './sheet.js';

/** The room above a cloth for its number and the mixing chart, and round it for the scissors. */
const LABEL = 12;
const GAP = 3;

/** One cloth for each pack. It stays white, so that the film shows its true colours on it. */
export function clothPages(sheet: Sheet): Page[] {
  const { paper, packs, cellSize } = sheet.options;
  const body = bodyOf(paper);
  const size = { width: CLOTH_SIZE * cellSize, height: CLOTH_SIZE * cellSize + LABEL };
  const across = Math.floor((body.width + GAP) / (size.width + GAP));
  const down = Math.floor((body.height + GAP) / (size.height + GAP));
  return numbersByPage(packs, across * down).map((numbers) => ({
    draw() {
      drawHeader(
        sheet,
        sheet.say(msg`Cloths`),
        sheet.say(
          msg`Print on white paper, one for each player. The squares are ${{ mm: cellSize }} mm wide, like those of the Kumi.`,
        ),
      );
      for (const [index, number] of numbers.entries()) {
        const box = centredIn(tile(body, index, across, down, GAP), size);
        const label = strip(box, 1, LABEL - 3);
        drawBadge(sheet, number, column(label, 0, label.height));
        const chart = column(label, Math.max(12, label.width - 115));
        drawMixingChart(sheet, strip(chart, (label.height - chart.width / 16) / 2), false);
        drawGrid(sheet, strip(box, LABEL));
      }
    },
  }));
}

/** The empty cells of a cloth. */
export function drawGrid({ doc }: Sheet, { x, y, width }: Box): void {
  const cell = width / CLOTH_SIZE;
  doc.save();
  for (let i = 1; i < CLOTH_SIZE; i++) {
    doc.path(`M${x + i * cell} ${y}v${width}M${x} ${y + i * cell}h${width}`);
  }
  doc
    .dash(cell / 20, { space: cell / 20, phase: cell / 40 })
    .lineWidth(0.1 + cell / 150)
    .stroke(MUTED)
    .restore();
  doc
    .roundedRect(x, y, width, width, cell / 12)
    .lineWidth(cell / 35)
    .stroke(FILLS.V);
}
