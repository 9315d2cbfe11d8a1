import { msg, plural } from '@lingui/core/macro';
import type { Box } from '../art/geometry.js';
import { INK } from '../art/palette.js';
import { solve } from '../cards/solve.js';
import { coveredCellsOf } from '../rules/face.js';
import type { NumberedCard } from './deck-name.js';
import { drawBadge, drawLayout } from './pictures.js';
import {
  bodyOf,
  cardsByPage,
  column,
  drawHeader,
  inset,
  MUTED,
  RULE,
  strip,
  tile,
  type Page,
  type Sheet,
} from './sheet.js';

const ACROSS = 4;
const DOWN = 4;

export function answerPages(sheet: Sheet): Page[] {
  const { paper } = sheet.options;
  return cardsByPage(sheet.options, ACROSS * DOWN).map((cards) => ({
    draw() {
      drawHeader(
        sheet,
        sheet.say(msg`Answer key`),
        sheet.say(msg`Each outline is one Kumi. A small 2 shows a colour lying on itself.`),
      );
      for (const [index, card] of cards.entries()) {
        drawAnswer(sheet, card, tile(bodyOf(paper), index, ACROSS, DOWN, 2.5));
      }
    },
  }));
}

function drawAnswer(sheet: Sheet, card: NumberedCard, box: Box): void {
  const { set } = sheet.options;
  const { number } = card;
  const solutions = solve(card.pattern, set);
  if (!solutions[0]) throw new RangeError(`card ${number} cannot be built with the ${set} set`);
  sheet.doc.roundedRect(box.x, box.y, box.width, box.height, 2.5).lineWidth(0.25).stroke(RULE);
  const face = inset(box, 2);
  const badge = drawBadge(sheet, number, { ...face, width: 6, height: 6 });
  const name = column(strip(face, -1.2, 8.4), badge + 1.5);
  sheet.writeName(card, name, { size: 3.2, bold: true, colour: INK, middle: true });
  const covered = card.face && coveredCellsOf(card.face);
  drawLayout(sheet, solutions[0], strip(face, 8, face.height - 12.5), 10, covered);
  const count = sheet.say(
    msg`${plural({ solutions: solutions.length }, { 1: 'The only solution', other: 'One of # solutions' })}`,
  );
  sheet.write(count, strip(face, face.height - 3.2, 3.5), {
    size: 2.5,
    colour: MUTED,
    align: 'centre',
  });
}
