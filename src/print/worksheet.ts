import { msg } from '@lingui/core/macro';
import type { Box } from '../art/geometry.js';
import { COLOURS } from '../rules/colour.js';
import { packOf, PACK_SIZE } from '../rules/kumi.js';
import { parseLayout } from '../rules/layout.js';
import { parsePattern, patternOf } from '../rules/pattern.js';
import { COLOUR_LABELS } from '../text/labels.js';
import type { NumberedCard } from './deck-name.js';
import { drawPlainPattern } from './pictures.js';
import {
  BLACK,
  cardsByPage,
  column,
  frameOf,
  inset,
  labelOf,
  strip,
  tile,
  type Page,
  type Sheet,
} from './sheet.js';

const ACROSS = 2;
const DOWN = 3;
const EXAMPLE = parseLayout('M:a1-b1 C:b1-c1');

/** Black on white only, for a photocopier. Every page stands alone, with its own key. */
export function worksheetPages(sheet: Sheet): Page[] {
  const frame = frameOf(sheet.options.paper);
  return cardsByPage(sheet.options, ACROSS * DOWN).map((cards) => ({
    draw() {
      drawHeading(sheet, frame);
      drawKey(sheet, strip(frame, 24, 19));
      for (const [index, card] of cards.entries()) {
        drawPuzzle(sheet, card, tile(strip(frame, 44), index, ACROSS, DOWN, 3));
      }
    },
  }));
}

function drawHeading({ doc, write, say }: Sheet, frame: Box): void {
  write(say(msg`Find the six Kumi`), strip(frame, 0, 8), { size: 5.6, bold: true });
  const name = column(strip(frame, 2.2, 5), frame.width - 85, 25);
  write(say(msg`Name`), name, { size: 3.2, align: 'right' });
  doc
    .path(`M${name.x + 27} ${frame.y + 6.2}h58`)
    .lineWidth(0.2)
    .stroke(BLACK);
  write(
    say(
      msg`Draw round each Kumi, then tick it off. A Kumi covers two squares, side by side. Where two Kumi cross, their marks add up. A Kumi can also hide on its own colour, and then the mark stays the same. Never put more than two on one square!`,
    ),
    strip(frame, 9, 13.5),
    { size: 3.4 },
  );
}

function drawKey(sheet: Sheet, box: Box): void {
  const label = { size: 2.7, align: 'centre' } as const;
  const colours = column(box, 0, box.width - 46);
  for (const [index, colour] of COLOURS.entries()) {
    const slot = tile(colours, index, COLOURS.length);
    drawPlainPattern(sheet, parsePattern(colour), strip(slot, 0, 11), 11);
    sheet.write(sheet.say(COLOUR_LABELS[colour]), strip(slot, 12, 4), label);
  }
  const example = column(box, colours.width);
  drawPlainPattern(sheet, patternOf(EXAMPLE), strip(example, 0, 11), 11, EXAMPLE);
  sheet.write(sheet.say(msg`Two Kumi that cross`), strip(example, 12, 4), { ...label, bold: true });
}

function drawPuzzle(sheet: Sheet, card: NumberedCard, box: Box): void {
  const { doc, options } = sheet;
  doc.roundedRect(box.x, box.y, box.width, box.height, 2.5).lineWidth(0.3).stroke(BLACK);
  const face = inset(box, 3, 2.5);
  const heading = strip(face, -1.2, 7.4);
  const label = String(card.number);
  const indent = 2.5 * label.length + 2;
  sheet.write(label, heading, { size: 4.2, bold: true, middle: true });
  const level = column(heading, face.width - (card.kind ? 34 : 18));
  const name = column(heading, indent, face.width - indent - level.width);
  if (card.face)
    sheet.write(sheet.say(msg`Work out what each “?” hides.`), name, { size: 2.9, middle: true });
  else sheet.writeName(card, name, { size: 3.6, middle: true });
  sheet.write(labelOf(sheet.say, card), level, { size: 2.7, align: 'right', middle: true });
  const body = strip(face, 7);
  drawPlainPattern(sheet, card.face ?? card.pattern, column(body, 0, body.width - 19), 15);
  // The pack, to tick off as each Kumi is drawn.
  for (const [index, tints] of packOf(options.set).entries()) {
    const row = tile(column(body, body.width - 16), index, 1, PACK_SIZE);
    drawPlainPattern(sheet, parsePattern(tints.join('')), column(row, 0, 11.5), 6);
    doc
      .roundedRect(row.x + 13, row.y + row.height / 2 - 1.5, 3, 3, 0.6)
      .lineWidth(0.2)
      .stroke(BLACK);
  }
}
