import {
  CELL,
  edgePath,
  KUMI_RADIUS,
  kumiBox,
  MARK_WIDTH,
  markPath,
  type Box,
} from '../art/geometry.js';
import { layersOf } from '../art/layers.js';
import { DOUBLED_FILLS, FILLS, INK, markInkOn, PAPER } from '../art/palette.js';
import { boundsOf, sameCell, type Cell } from '../rules/cell.js';
import { mix, tintsOf, type Colour } from '../rules/colour.js';
import { COVERED, faceSpotsOf, type Face } from '../rules/face.js';
import type { Kumi } from '../rules/kumi.js';
import { STACK_LIMIT, stacksOf, type Layout, type Stack } from '../rules/layout.js';
import { BLACK, centredIn, WASH, type Sheet } from './sheet.js';

const OVERSTACKED_FILL = '#4a4458';

/** Runs `draw` in the units of `art/`, with some cells centred in a box and at most `cell` wide. */
export function withCells(
  { doc }: Sheet,
  cells: readonly Cell[],
  box: Box,
  cell: number,
  draw: () => void,
): void {
  const { x, y, width, height } = boundsOf(cells);
  const size = Math.min(cell, box.width / width, box.height / height);
  const corner = centredIn(box, { width: width * size, height: height * size });
  doc
    .save()
    .translate(corner.x - x * size, corner.y - y * size)
    .scale(size / CELL);
  draw();
  doc.restore();
}

export function drawMark({ doc }: Sheet, { x, y }: Cell, colour: Colour, ink: string): void {
  doc.save().translate(x * CELL, y * CELL);
  // Chrome's PDF engine leaves a pinhole in a dot that is only stroked.
  if (tintsOf(colour).includes('M')) doc.path(markPath('M')).fill(ink);
  doc.path(markPath(colour)).lineWidth(MARK_WIDTH).stroke(ink).restore();
}

export function square({ doc }: Sheet, { x, y }: Cell): PDFKit.PDFDocument {
  return doc.rect(x * CELL, y * CELL, CELL, CELL);
}

/** The outline of a Kumi, as a path to stroke or clip. Higher layers are drawn smaller. */
function outline({ doc }: Sheet, kumi: Kumi, layer: number): PDFKit.PDFDocument {
  const { x, y, width, height } = kumiBox(kumi.cells, 3 + 7.5 * layer);
  return doc.roundedRect(x, y, width, height, KUMI_RADIUS - 3 * layer);
}

function drawQuestionMark({ write }: Sheet, box: Box, colour: string): void {
  write(COVERED, box, {
    size: 0.66 * box.height,
    bold: true,
    colour,
    align: 'centre',
    middle: true,
  });
}

function boxOf({ x, y }: Cell): Box {
  return { x: x * CELL, y: y * CELL, width: CELL, height: CELL };
}

/** Flat colours on cells, as a card shows them (J4), with a question mark on each covered one. */
export function drawPattern(sheet: Sheet, face: Face, box: Box, cell: number): void {
  const spots = faceSpotsOf(face);
  withCells(sheet, spots, box, cell, () => {
    for (const spot of spots) {
      const { colour } = spot;
      square(sheet, spot)
        .lineWidth(1.5)
        .fillAndStroke(colour === COVERED ? WASH : FILLS[colour], INK);
      if (colour === COVERED) drawQuestionMark(sheet, boxOf(spot), INK);
      else if (sheet.options.marks) drawMark(sheet, spot, colour, markInkOn(colour));
    }
    sheet.doc.path(edgePath(spots)).lineWidth(4).stroke(INK);
  });
}

/** A pattern in black and white, light enough to draw on, with the outlines of any Kumi given. */
export function drawPlainPattern(
  sheet: Sheet,
  face: Face,
  box: Box,
  cell: number,
  drawn: Layout = [],
): void {
  const spots = faceSpotsOf(face);
  withCells(sheet, spots, box, cell, () => {
    for (const spot of spots) {
      square(sheet, spot).lineWidth(1).stroke(BLACK);
      // The marks are smaller here, to leave room for pencil lines.
      const origin: [number, number] = [(spot.x + 0.5) * CELL, (spot.y + 0.5) * CELL];
      sheet.doc.save().scale(0.7, 0.7, { origin });
      if (spot.colour === COVERED) drawQuestionMark(sheet, boxOf(spot), BLACK);
      else drawMark(sheet, spot, spot.colour, BLACK);
      sheet.doc.restore();
    }
    const layers = layersOf(drawn);
    for (const [i, kumi] of drawn.entries()) {
      outline(sheet, kumi, 0.7 + 1.3 * (layers[i] ?? 0))
        .lineWidth(4)
        .stroke(BLACK);
    }
  });
}

/**
 * Kumi with their outlines. Where the colour does not tell how many lie there, a number does. The
 * cells that a Mystery card covers have a small question mark in a corner.
 */
export function drawLayout(
  sheet: Sheet,
  layout: Layout,
  box: Box,
  cell: number,
  covered: readonly Cell[] = [],
): void {
  const { doc } = sheet;
  const [stacks, layers] = [stacksOf(layout), layersOf(layout)];
  const laid = layout.map((kumi, i) => ({ kumi, layer: layers[i] ?? 0 }));
  withCells(sheet, stacks, box, cell, () => {
    for (const { kumi, layer } of laid) {
      outline(sheet, kumi, layer).save().clip();
      for (const half of [0, 1] as const) {
        const fill = FILLS[kumi.tints[half]];
        // The stroke closes the hairline that viewers leave between two fills.
        square(sheet, kumi.cells[half]).lineWidth(1).fillAndStroke(fill, fill);
      }
      doc.restore();
    }
    for (const stack of stacks.filter(({ tints }) => tints.length > 1)) {
      doc.save();
      for (const { kumi, layer } of laid) {
        if (kumi.cells.some((half) => sameCell(half, stack))) outline(sheet, kumi, layer).clip();
      }
      const fill = fillOf(stack);
      square(sheet, stack).lineWidth(1).fillAndStroke(fill, fill).restore();
    }
    for (const { kumi, layer } of laid) outline(sheet, kumi, layer).lineWidth(3).stroke(INK);
    for (const stack of stacks) drawStackSigns(sheet, stack);
    for (const { x, y } of covered) {
      const tag = { x: x * CELL + 64, y: y * CELL + 64, width: 34, height: 34 };
      doc
        .circle(tag.x + 17, tag.y + 17, 17)
        .lineWidth(2.5)
        .fillAndStroke(PAPER, INK);
      drawQuestionMark(sheet, tag, INK);
    }
  });
}

function fillOf({ tints }: Stack): string {
  if (tints.length > STACK_LIMIT) return OVERSTACKED_FILL;
  return tints[0] === tints[1] ? DOUBLED_FILLS[tints[0]] : FILLS[mix(tints[0], tints[1])];
}

function drawStackSigns(sheet: Sheet, stack: Stack): void {
  const { x, y, tints } = stack;
  const isOver = tints.length > STACK_LIMIT;
  const colour = mix(tints[0], tints[1]);
  if (sheet.options.marks && !isOver) drawMark(sheet, stack, colour, markInkOn(colour));
  if (!isOver && tints[0] !== tints[1]) return;
  const [middle, radius] = isOver ? [50, 26] : [13, 17];
  const badge = { x: (x + 0.5) * CELL - radius, y: y * CELL + middle - radius };
  drawBadge(sheet, tints.length, { ...badge, width: 2 * radius, height: 2 * radius });
}

/** A number in white on a dark, round ground that grows with it. Gives the width. */
export function drawBadge({ doc, write }: Sheet, number: number, box: Box): number {
  const digits = String(number).length;
  const wide = { ...box, width: Math.max(box.width, box.height * (0.4 * digits + 0.25)) };
  doc.roundedRect(wide.x, wide.y, wide.width, wide.height, wide.height / 2).fill(INK);
  const size = box.height * (digits > 1 ? 0.58 : 0.72);
  write(String(number), wide, { size, bold: true, colour: PAPER, align: 'centre', middle: true });
  return wide.width;
}

/** A tick or a cross, which differ without their colours too. */
export function drawVerdict({ doc }: Sheet, right: boolean, x: number, y: number): void {
  doc
    .save()
    .translate(x, y)
    .circle(0, 0, 2.4)
    .fill(right ? FILLS.G : '#c62839');
  doc.path(right ? 'M-1.2 0.1l0.8 0.9l1.6-1.9' : 'M-1-1l2 2M1-1l-2 2');
  doc.lineWidth(0.6).stroke(PAPER).restore();
}
