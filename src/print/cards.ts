import { msg } from '@lingui/core/macro';
import type { Box } from '../art/geometry.js';
import { FILLS, INK, PAPER } from '../art/palette.js';
import { LEVELS } from '../cards/card.js';
import { CLOTH_SIZE } from '../rules/cell.js';
import { SET_LABELS } from '../text/labels.js';
import { drawGrid } from './cloths.js';
import type { NumberedCard } from './deck-name.js';
import { drawLogo } from './logo.js';
import { drawBadge, drawPattern } from './pictures.js';
import {
  BLACK,
  cardsByPage,
  centredIn,
  column,
  inset,
  labelOf,
  MUTED,
  NAME_WIDTH,
  PAPER_SIZES,
  PRINTER_MARGIN,
  RULE,
  strip,
  tile,
  WASH,
  type Page,
  type Sheet,
} from './sheet.js';

/** Poker size, which card sleeves are made for. */
const CARD = { width: 63, height: 88 };

/** Three rows are too tall for Letter once there are cut marks and a check bar. */
const GRIDS = {
  a4: { across: 3, down: 3, sideways: false },
  letter: { across: 4, down: 2, sideways: true },
};

const CUT_MARK = { gap: 0.8, length: 2.6 };

/**
 * The grid is always full and in the middle of the page, and all backs are alike. So the backs
 * line up whichever way the printer turns the sheet over. Spare places get blank cards.
 */
export function cardPages(sheet: Sheet): Page[] {
  const { paper, backs } = sheet.options;
  const { across, down, sideways } = GRIDS[paper];
  const { width, height } = PAPER_SIZES[paper];
  const page = { x: 0, y: 0, ...(sideways ? { width: height, height: width } : { width, height }) };
  const grid = centredIn(page, { width: across * CARD.width, height: down * CARD.height });
  const places = Array.from({ length: across * down }, (_, i) => tile(grid, i, across, down));
  const margin = sideways ? grid.x - 0.5 : PRINTER_MARGIN + 2;
  const back: Page = {
    sideways,
    margin,
    draw: () => places.forEach((box) => drawBack(sheet, box)),
  };

  return cardsByPage(sheet.options, places.length).flatMap((cards) => {
    const draw = (): void => {
      const note = backs
        ? sheet.say(
            msg`Print two-sided on thick paper, and cut from this side, in line with the marks.`,
          )
        : sheet.say(msg`Print on thick paper, and cut in line with the marks.`);
      sheet.write(note, column(strip(grid, -8.4, 4), 0, grid.width - NAME_WIDTH), { size: 2.7 });
      drawCutMarks(sheet, grid, across, down);
      for (const [index, box] of places.entries()) drawFront(sheet, cards[index], box);
    };
    const front: Page = { sideways, margin, draw };
    return backs ? [front, back] : [front];
  });
}

function drawCutMarks({ doc }: Sheet, grid: Box, across: number, down: number): void {
  const { gap, length } = CUT_MARK;
  for (let i = 0; i <= across; i++) {
    const x = grid.x + i * CARD.width;
    doc.path(`M${x} ${grid.y - gap}v${-length}M${x} ${grid.y + grid.height + gap}v${length}`);
  }
  for (let i = 0; i <= down; i++) {
    const y = grid.y + i * CARD.height;
    doc.path(`M${grid.x - gap} ${y}h${-length}M${grid.x + grid.width + gap} ${y}h${length}`);
  }
  doc.lineWidth(0.2).stroke(BLACK);
}

function drawFront(sheet: Sheet, card: NumberedCard | undefined, box: Box): void {
  const { doc, say, options } = sheet;
  // A faint line for scissors, which cannot follow the cut marks across the page.
  doc.rect(box.x, box.y, box.width, box.height).lineWidth(0.08).stroke(RULE);
  const frame = inset(box, 3);
  doc.roundedRect(frame.x, frame.y, frame.width, frame.height, 3.5).lineWidth(0.6).stroke(FILLS.V);
  const face = inset(frame, 2.5);
  const picture = strip(face, 9.5, face.width);
  const small = { size: 2.3, colour: MUTED, middle: true };
  const foot = strip(face, face.height - 2.4, 3.2);
  // Once it is cut out, a fresh card has only the code to say which answer key is its own.
  const code = card?.name === null && !options.title ? ` · ${sheet.code}` : '';
  sheet.write(say(SET_LABELS[options.set]) + code, foot, {
    ...small,
    align: options.title ? 'right' : 'centre',
  });
  sheet.writeName(null, column(foot, 0, foot.width - 13), small);
  if (!card) {
    sheet.write(say(msg`Make your own card!`), strip(face, 0, 8), {
      ...small,
      size: 3.4,
      align: 'centre',
    });
    drawGrid(sheet, centredIn(picture, { width: 8 * CLOTH_SIZE, height: 8 * CLOTH_SIZE }));
    return;
  }
  const badge = drawBadge(sheet, card.number, { ...face, width: 8, height: 8 });
  for (const [index] of LEVELS.entries()) {
    const ink = index <= LEVELS.indexOf(card.level) ? FILLS.V : PAPER;
    doc.circle(face.x + face.width - 8.2 + 3.3 * index, face.y + 4, 1.1);
    doc.lineWidth(0.3).fillAndStroke(ink, FILLS.V);
  }
  const level = column(strip(face, 0, 8), badge + 1, face.width - badge - 12);
  sheet.write(labelOf(say, card), level, { ...small, size: 2.9, align: 'right' });
  drawPattern(sheet, card.face ?? card.pattern, inset(picture, 0.5), 12);
  const name = {
    size: 5,
    bold: true,
    colour: INK,
    align: 'centre',
    middle: true,
    balanced: true,
  } as const;
  const caption = strip(face, 62, 12.2);
  if (card.face)
    sheet.write(say(msg`The Kumi that are left tell you what each “?” hides.`), caption, {
      ...name,
      size: 3.2,
      bold: false,
    });
  else sheet.writeName(card, caption, name);
}

/** Its white border hides the millimetre or two by which a printer misses. */
function drawBack(sheet: Sheet, box: Box): void {
  const frame = inset(box, 4);
  sheet.doc.roundedRect(frame.x, frame.y, frame.width, frame.height, 3.5);
  sheet.doc.lineWidth(1.2).fillAndStroke(WASH, FILLS.V);
  drawLogo(sheet, centredIn(frame, { width: 42, height: 42 }));
  const origin: [number, number] = [box.x + box.width / 2, box.y + box.height / 2];
  for (const angle of [0, 180]) {
    sheet.doc.save().rotate(angle, { origin });
    const style = { size: 4.8, bold: true, colour: FILLS.V, align: 'centre' } as const;
    sheet.write(sheet.say(msg`Color Stack Match!`), strip(frame, 8, 7), style);
    sheet.doc.restore();
  }
}
