import { msg } from '@lingui/core/macro';
import PDFDocument from 'pdfkit';
import { RULES } from '../text/rules.js';
import { sayIn } from '../text/translator.js';
import { answerPages } from './answers.js';
import { cardPages } from './cards.js';
import { clothPages } from './cloths.js';
import { codeOf } from './deck-name.js';
import { bundledFonts, scriptsOf, type FontSource } from './fonts.js';
import { letteringFor } from './lettering.js';
import {
  checkOptions,
  PART_LABELS,
  PARTS,
  showsCards,
  type Part,
  type PrintOptions,
  type PrintWarning,
} from './options.js';
import { packPages } from './packs.js';
import { writeParagraph } from './paragraph.js';
import { rulesPages } from './rules-sheet.js';
import {
  drawDeckName,
  drawFooter,
  inset,
  MARGIN,
  PAPER_SIZES,
  type Page,
  type Sheet,
} from './sheet.js';
import { worksheetPages } from './worksheet.js';

// Reach this file by `import()` only. Its chunk and those of the fonts are all named `pdf-*`.

const POINTS_PER_MM = 72 / 25.4;

/** Drawing yields to the event loop this often, so that the page can show progress and respond. */
const BUSY_MS = 50;

const PAGES: Record<Part, (sheet: Sheet) => Page[]> = {
  cards: cardPages,
  rules: rulesPages,
  cloths: clothPages,
  worksheet: worksheetPages,
  answers: answerPages,
  packs: packPages,
};

/** Where a part lies in the PDF, by page numbers from 1. */
export interface Section {
  readonly part: Part;
  readonly first: number;
  readonly last: number;
}

export interface Printout {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly sections: Section[];
  readonly warnings: PrintWarning[];
}

export interface Means {
  readonly fonts?: FontSource;
  /** Called after each page. An error that it throws stops the work. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** Makes the print-and-play PDF. See docs/printing.md. */
export async function makePdf(
  options: PrintOptions,
  { fonts = bundledFonts, onProgress }: Means = {},
): Promise<Printout> {
  checkOptions(options);
  const doc = new PDFDocument({
    autoFirstPage: false,
    // No default font: browsers have no Helvetica for pdfkit to open.
    font: '',
    pdfVersion: '1.7',
    lang: options.language,
    displayTitle: true,
  });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  doc.on('data', (chunk: Uint8Array<ArrayBuffer>) => chunks.push(chunk));
  const ended = new Promise((resolve, reject) => doc.on('end', resolve).on('error', reject));
  // Asks print dialogues for actual size. pdfkit has no option for it.
  const { _root } = doc as unknown as { _root: { data: { ViewerPreferences: { data: object } } } };
  Object.assign(_root.data.ViewerPreferences.data, { PrintScaling: 'None' });

  const warnings = new Map<string, PrintWarning>();
  const sheet = await sheetFor(doc, options, fonts, (warning) =>
    warnings.set(`${warning.kind} ${String(warning.card)}`, warning),
  );
  const game = sheet.say(msg`Color Stack Match!`);
  doc.info.Title = options.title ? `${game} · ${options.title}` : game;
  doc.info.Creator = game;

  const parts = PARTS.filter((part) => options.parts.includes(part)).map((part) => ({
    part,
    pages: PAGES[part](sheet),
  }));
  const total = parts.reduce((sum, { pages }) => sum + pages.length, 0);
  const sections: Section[] = [];
  let [done, rested] = [0, performance.now()];
  for (const { part, pages } of parts) {
    sections.push({ part, first: done + 1, last: done + pages.length });
    for (const [index, page] of pages.entries()) {
      drawPage(sheet, page, ++done, total);
      if (index === 0) doc.outline.addItem(sheet.say(PART_LABELS[part]));
      onProgress?.(done, total);
      if (performance.now() - rested < BUSY_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
  }
  doc.end();
  await ended;
  return {
    bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()),
    sections,
    warnings: [...warnings.values()].sort((a, b) => (a.card ?? 0) - (b.card ?? 0)),
  };
}

async function sheetFor(
  doc: PDFKit.PDFDocument,
  options: PrintOptions,
  fonts: FontSource,
  warn: (warning: PrintWarning) => void,
): Promise<Sheet> {
  const { language, cards, parts, title } = options;
  const say = await sayIn(language);
  const names = [
    say(RULES.title),
    ...(showsCards(parts) ? [title, ...cards.map((card) => card.name)] : []),
  ];
  const faces = await Promise.all(
    scriptsOf(names.map((name) => name ?? '')).map((script) => fonts(script)),
  );
  const lettering = letteringFor(doc, faces.flat());
  const write: Sheet['write'] = (words, box, style) => writeParagraph(lettering, words, box, style);
  const writeName: Sheet['writeName'] = (named, box, style) => {
    const [name, card] = named ? [named.name, named.number] : [title, null];
    if (!name) return;
    const { missing, shortened } = write(name, box, style);
    if (missing.length > 0) warn({ kind: 'missing', card, characters: missing });
    if (shortened) warn({ kind: 'shortened', card });
  };
  return { doc, options, code: codeOf(options), say, write, writeName };
}

function drawPage(
  sheet: Sheet,
  { sideways, margin = MARGIN, draw }: Page,
  number: number,
  total: number,
): void {
  const { width, height } = PAPER_SIZES[sheet.options.paper];
  sheet.doc.addPage({ size: [width * POINTS_PER_MM, height * POINTS_PER_MM], margin: 0 });
  sheet.doc.scale(POINTS_PER_MM).lineCap('round').lineJoin('round');
  if (sideways) sheet.doc.translate(0, height).rotate(-90);
  draw();
  const size = sideways ? { width: height, height: width } : { width, height };
  const box = inset({ x: 0, y: 0, ...size }, margin);
  if (showsCards(sheet.options.parts)) drawDeckName(sheet, box);
  drawFooter(sheet, box, number, total);
}
