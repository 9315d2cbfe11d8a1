import { msg } from '@lingui/core/macro';
import type { Box } from '../art/geometry.js';
import type { Card } from '../cards/card.js';
import { LEVEL_LABELS, SET_LABELS } from '../text/labels.js';
import type { Say } from '../text/translator.js';
import { describeDeck, type NumberedCard } from './deck-name.js';
import type { Paper, PrintOptions } from './options.js';
import type { ParagraphStyle, Written } from './paragraph.js';

// Every length in this folder is in millimetres, from the top left of the page.

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const PAPER_SIZES: Record<Paper, Size> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

/** A quarter of an inch, which printers cannot reach. Only sheets of cards come this close. */
export const PRINTER_MARGIN = 6.35;

/** The margin of all other pages. */
export const MARGIN = 13;

const HEADER_HEIGHT = 15;
const FOOTER_HEIGHT = 7;
const CHECK_BAR = 50;

/** The room for the deck's name at the top right of a page, and for its code in that. */
export const NAME_WIDTH = 66;
const CODE_WIDTH = 17;

export const BLACK = '#000000';
export const MUTED = '#5d5870';
export const RULE = '#b5b1c2';
export const WASH = '#f3effb';

/** What every part draws with. */
export interface Sheet {
  readonly doc: PDFKit.PDFDocument;
  readonly options: PrintOptions;
  /** The `codeOf` its cards. */
  readonly code: string;
  /** Words a message in the paper's language. */
  readonly say: Say;
  readonly write: (text: string, box: Box, style: ParagraphStyle) => Written;
  /** Writes a card's name, or the title for `null`, and warns if it is not printed exactly. */
  readonly writeName: (card: NumberedCard | null, box: Box, style: ParagraphStyle) => void;
}

export interface Page {
  /** Drawn a quarter turn round, on paper that is upright like every other page. */
  readonly sideways?: boolean;
  /** The footer's distance from the edges, if it is not `MARGIN`. */
  readonly margin?: number;
  readonly draw: () => void;
}

export function inset({ x, y, width, height }: Box, by: number, down: number = by): Box {
  return { x: x + by, y: y + down, width: width - 2 * by, height: height - 2 * down };
}

/** A strip across a box, starting `from` its top. Without a height, it runs to the bottom. */
export function strip(box: Box, from: number, height: number = box.height - from): Box {
  return { ...box, y: box.y + from, height };
}

/** A strip down a box, starting `from` its left. Without a width, it runs to the right. */
export function column(box: Box, from: number, width: number = box.width - from): Box {
  return { ...box, x: box.x + from, width };
}

export function centredIn(box: Box, { width, height }: Size): Box {
  return inset(box, (box.width - width) / 2, (box.height - height) / 2);
}

/** One of the equal tiles of a box, counted in reading order. */
export function tile(
  box: Box,
  index: number,
  across: number,
  down: number = 1,
  gap: number = 0,
): Box {
  const [width, height] = [(box.width + gap) / across, (box.height + gap) / down];
  const [x, y] = [box.x + (index % across) * width, box.y + Math.floor(index / across) * height];
  return { x, y, width: width - gap, height: height - gap };
}

/** The numbers from 1 to `count`, in groups of a page each. */
export function numbersByPage(count: number, perPage: number): number[][] {
  return Array.from({ length: Math.ceil(count / perPage) }, (_, page) =>
    Array.from(
      { length: Math.min(perPage, count - page * perPage) },
      (_, i) => page * perPage + i + 1,
    ),
  );
}

/** The cards, in groups of a page each. */
export function cardsByPage({ cards }: PrintOptions, perPage: number): NumberedCard[][] {
  return numbersByPage(cards.length, perPage).map(([first = 1]) =>
    cards.slice(first - 1, first - 1 + perPage),
  );
}

/** The page inside its margins and above its footer. */
export function frameOf(paper: Paper): Box {
  const box = inset({ x: 0, y: 0, ...PAPER_SIZES[paper] }, MARGIN);
  return strip(box, 0, box.height - FOOTER_HEIGHT);
}

/** What is left of the frame under a header. */
export function bodyOf(paper: Paper): Box {
  return strip(frameOf(paper), HEADER_HEIGHT);
}

const VARIANT_LABELS = {
  expert: msg`Expert (variant)`,
  mystery: msg`Mystery (variant)`,
  memory: msg`Memory (variant)`,
};

/** A card's kind, or its level if it is of the rulebook's kind. */
export function labelOf(say: Say, { kind, level }: Card): string {
  return kind ? say(VARIANT_LABELS[kind]) : say(LEVEL_LABELS[level]);
}

export function drawHeader({ write, say, options }: Sheet, heading: string, note: string): void {
  const frame = frameOf(options.paper);
  write(heading, strip(frame, 0, 8), { size: 5.6, bold: true });
  write(say(SET_LABELS[options.set]), strip(frame, 2.4, 5), { size: 3.2, align: 'right' });
  write(note, strip(frame, 7.6, 7.3), { size: 3.1 });
}

/** The deck's name, in the margin above `box`. A long title is cut, but never the code. */
export function drawDeckName({ write, writeName, say, options, code }: Sheet, box: Box): void {
  const line = column({ ...box, y: PRINTER_MARGIN + 1.75, height: 4 }, box.width - NAME_WIDTH);
  const style = { size: 2.7, align: 'right' } as const;
  const words = column(line, 0, NAME_WIDTH - CODE_WIDTH);
  if (options.title) writeName(null, words, style);
  else write(describeDeck(say, options), words, style);
  write(code, line, { ...style, bold: true });
}

/** The check bar, and the page's number. `box` is the page inside its margins. */
export function drawFooter(
  { doc, write, say }: Sheet,
  box: Box,
  page: number,
  pages: number,
): void {
  const line = strip(box, box.height - 3.2, 3.2);
  doc.rect(line.x, line.y + 1.7, CHECK_BAR, 0.9);
  for (let mm = 0; mm <= CHECK_BAR; mm += 10) {
    doc.rect(line.x + mm * (1 - 0.25 / CHECK_BAR), line.y + 0.6, 0.25, 1.1);
  }
  doc.fill(BLACK);
  write(
    say(msg`This bar is 50 mm long. If not, print again at 100% (actual size).`),
    column(line, CHECK_BAR + 2, line.width - CHECK_BAR - 42),
    { size: 2.4 },
  );
  write(`${say(msg`Color Stack Match!`)}  ·  ${page} / ${pages}`, line, {
    size: 2.4,
    align: 'right',
  });
}
