import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { EXAMPLE_CARD, MATCHING_EXAMPLES, STACKING_EXAMPLES } from '../art/examples.js';
import type { Box } from '../art/geometry.js';
import { FILLS, INK } from '../art/palette.js';
import { RULES, type Passage } from '../text/rules.js';
import { drawLogo } from './logo.js';
import { drawMixingChart } from './mixing-chart.js';
import { drawBadge, drawLayout, drawPattern, drawVerdict } from './pictures.js';
import {
  column,
  frameOf,
  inset,
  MUTED,
  RULE,
  strip,
  tile,
  WASH,
  type Page,
  type Sheet,
} from './sheet.js';

const SET_UP: Passage = {
  heading: msg`Getting ready`,
  text: msg`Each player takes a cloth and six Kumi with the same number. Shuffle the cards, lay them face down, and choose who turns over the first.`,
};

const BODY = { size: 3.2, colour: INK };
const HEADING = { size: 4.2, bold: true, colour: FILLS.V };

/** The width of the words beside a row of pictures. */
const SIDE = 54;

/** From top to bottom, with the least height of each. Taller paper spaces them out. */
const BANDS: readonly (readonly [number, (sheet: Sheet, box: Box) => void])[] = [
  [23, drawTitle],
  [15, (sheet, box) => drawPassage(sheet, SET_UP, box)],
  [37, drawRound],
  [22, drawMixing],
  [30, drawStacking],
  [30, drawMatching],
  [39, drawQuestions],
  [23, drawCare],
];

export function rulesPages(sheet: Sheet): Page[] {
  const frame = frameOf(sheet.options.paper);
  const gap =
    (frame.height - BANDS.reduce((sum, [height]) => sum + height, 0)) / (BANDS.length - 1);
  const draw = (): void => {
    let top = 0;
    for (const [height, drawBand] of BANDS) {
      drawBand(sheet, strip(frame, top, height));
      top += height + gap;
    }
  };
  return [{ draw }];
}

function drawTitle(sheet: Sheet, box: Box): void {
  const { write, say } = sheet;
  drawLogo(sheet, column(box, 0, box.height));
  const words = column(box, box.height + 5);
  write(say(msg`Color Stack Match!`), strip(words, -1, 12), { ...HEADING, size: 9 });
  write(`${say(RULES.title)} · ${say(RULES.players)}`, strip(words, 4.6, 5), {
    size: 3.4,
    colour: MUTED,
    align: 'right',
  });
  write(say(RULES.goal), strip(words, 12, 11), { ...BODY, size: 4, bold: true, balanced: true });
}

function drawPassage({ write, say }: Sheet, { heading, text }: Passage, box: Box): void {
  write(say(heading), strip(box, 0, 6), HEADING);
  write(say(text), strip(box, 6), BODY);
}

/** A bold line and its words, beside a badge. */
function drawPoint({ write, say }: Sheet, { heading, text }: Passage, box: Box): void {
  const words = column(box, 7.5);
  write(say(heading), strip(words, 0, 5), { ...BODY, size: 3.5, bold: true });
  write(say(text), strip(words, 4.8), BODY);
}

function drawPanel({ doc }: Sheet, { x, y, width, height }: Box): PDFKit.PDFDocument {
  return doc.roundedRect(x, y, width, height, 2.5);
}

function drawRound(sheet: Sheet, box: Box): void {
  sheet.write(sheet.say(RULES.round.heading), strip(box, 0, 6), HEADING);
  drawPanel(sheet, strip(box, 6.5)).fill(WASH);
  const panel = inset(strip(box, 6.5), 3, 2);
  for (const [index, step] of Object.values(RULES.round.steps).entries()) {
    const place = tile(strip(panel, 0, 13.5), index, 3, 1, 3);
    drawBadge(sheet, index + 1, { ...place, width: 5.4, height: 5.4 });
    drawPoint(sheet, step, place);
  }
  for (const [index, outcome] of [RULES.round.right, RULES.round.wrong].entries()) {
    const place = tile(strip(panel, 16), index, 2, 1, 3);
    drawVerdict(sheet, outcome === RULES.round.right, place.x + 2.7, place.y + 2.6);
    drawPoint(sheet, outcome, place);
  }
}

/** Writes a passage at the left, and gives the rest of the band for its pictures. */
function drawSide(sheet: Sheet, passage: Passage, box: Box): Box {
  drawPassage(sheet, passage, column(box, 0, SIDE - 4));
  return column(box, SIDE);
}

function drawMixing(sheet: Sheet, box: Box): void {
  const panel = drawSide(sheet, RULES.mixing, box);
  drawPanel(sheet, panel).lineWidth(0.25).stroke(RULE);
  drawMixingChart(sheet, inset(strip(panel, 2.5), 2, 2.5), true);
}

/** Frames one of three pictures, and gives the place to draw it in. */
function drawFigure(
  sheet: Sheet,
  row: Box,
  index: number,
  caption: MessageDescriptor,
  right?: boolean,
): Box {
  const box = tile(row, index, 3, 1, 2.5);
  drawPanel(sheet, box).lineWidth(0.25).stroke(RULE);
  if (right !== undefined) drawVerdict(sheet, right, box.x + 4, box.y + 4);
  const words = inset(strip(box, box.height - 8.6, 7.8), 1.5, 0);
  sheet.write(sheet.say(caption), words, {
    ...BODY,
    size: 2.8,
    align: 'centre',
    middle: true,
    balanced: true,
  });
  return inset(strip(box, 2, box.height - 11), 7, 0);
}

function drawStacking(sheet: Sheet, box: Box): void {
  const row = drawSide(sheet, RULES.stacking, box);
  for (const [index, { name, right, layout }] of STACKING_EXAMPLES.entries()) {
    drawLayout(sheet, layout, drawFigure(sheet, row, index, RULES.captions[name], right), 9);
  }
}

function drawMatching(sheet: Sheet, box: Box): void {
  const row = drawSide(sheet, RULES.matching, box);
  drawPattern(sheet, EXAMPLE_CARD, drawFigure(sheet, row, 0, RULES.captions.card), 5);
  for (const [index, { name, right, pattern }] of MATCHING_EXAMPLES.entries()) {
    drawPattern(sheet, pattern, drawFigure(sheet, row, index + 1, RULES.captions[name], right), 5);
  }
}

function drawQuestions({ write, say, options }: Sheet, box: Box): void {
  const { heading, marks, ...others } = RULES.questions;
  const questions = [...Object.values(others), ...(options.marks ? [marks] : [])];
  write(say(heading), strip(box, 0, 6), HEADING);
  for (const [index, { question, answer }] of questions.entries()) {
    const place = tile(strip(box, 6.5), index, 2, 2, 3);
    write(say(question), strip(place, 0, 4.5), { ...BODY, bold: true });
    write(say(answer), strip(place, 4.4), BODY);
  }
}

function drawCare(sheet: Sheet, box: Box): void {
  drawPanel(sheet, box).lineWidth(0.5).stroke(FILLS.O);
  const sign = { x: box.x + 3, y: box.y + box.height / 2 - 4, width: 10, height: 9 };
  sheet.doc
    .path(`M${sign.x + 5} ${sign.y - 1}l5 9h-10z`)
    .lineWidth(0.6)
    .fillAndStroke(FILLS.Y, INK);
  sheet.write('!', strip(sign, 0.8), { ...BODY, size: 5.6, bold: true, align: 'centre' });
  const words = inset(column(box, 14), 2, 1.8);
  const { write, say } = sheet;
  write(say(msg`Take care`), strip(words, 0, 5), { ...BODY, size: 3.5, bold: true });
  const choking = msg`Small parts: not for children under three, who could choke on them. Keep the pieces away from water, damp, heat and flames.`;
  const { bottom } = write(say(choking), strip(words, 4.8, 8.4), {
    ...BODY,
    size: 3,
    balanced: true,
  });
  const film = msg`Print the Kumi on one side of film made for your printer (inkjet or laser). The wrong film can smear or melt.`;
  write(say(film), strip(words, bottom - words.y + 0.6), { ...BODY, size: 3 });
}
