import { DEFAULT_SET, SET_NAMES, type SetName } from '../rules/kumi.js';
import type { Pattern } from '../rules/pattern.js';
import type { Level } from './card.js';
import { toAscii } from './deck-cells.js';
import { DECK_LIMITS, excerpt, type DeckFault, type Problem } from './deck-fault.js';
import { isText, linesOf, splitLines, type DeckLine } from './deck-line.js';
import { isNearlyRow, patternOfRows } from './deck-rows.js';
import { grade } from './grade.js';
import { whyUnbuildable } from './unbuildable.js';

const FORMAT = 1;
/** A character is composed of at most four code points, and each takes at most two units. */
const MOST_UNITS = 8 * DECK_LIMITS.text;

/** What a deck file says. See docs/cards.md. */
export interface DeckFile {
  readonly title: string | null;
  readonly set: SetName;
  /** Every card that could be read. One that cannot be built has no level, and has a fault. */
  readonly cards: readonly { name: string | null; pattern: Pattern; level: Level | null }[];
  /** In the order of their lines. With none, `cards` is the whole file, and all can be built. */
  readonly faults: readonly DeckFault[];
}

export interface ReadOptions {
  /** Checks the cards against this set, whichever the file names. */
  readonly set?: SetName | undefined;
  readonly onProgress?: (done: number, total: number) => void;
}

/** A card's lines, not yet read. */
interface Draft {
  readonly line: number;
  readonly name: string | null;
  readonly rows: DeckLine[];
}

/** What has been read so far. */
interface Reading {
  title?: string;
  heading?: string;
  set?: SetName;
  readonly drafts: Draft[];
  readonly faults: DeckFault[];
}

/** Reads a deck file as people type and save them. It never throws: see `faults`. */
export function parseDeckFile(text: string, options: ReadOptions = {}): DeckFile {
  if (text.length > DECK_LIMITS.bytes) {
    return refusedFile({ code: 'file-too-large', limit: DECK_LIMITS.bytes });
  }
  if (!isText(text)) return refusedFile({ code: 'not-text' });
  const raws = splitLines(text);
  if (raws.length > DECK_LIMITS.lines) {
    return refusedFile({ code: 'too-many-lines', limit: DECK_LIMITS.lines });
  }

  const reading: Reading = { drafts: [], faults: [] };
  const lines = [...linesOf(raws)];
  for (const [index, line] of lines.entries()) {
    const version = line.field?.key === 'format' ? line.field.value : '';
    if (Number(toAscii(version)) > FORMAT) {
      return refusedFile({ code: 'newer-format', text: excerpt(version) }, line.number);
    }
    if (index > 0 || !readHeading(reading, line, lines[1])) readLine(reading, line);
    if (reading.drafts.length > DECK_LIMITS.cards) {
      return refusedFile({ code: 'too-many-cards', limit: DECK_LIMITS.cards });
    }
  }
  const set = options.set ?? reading.set ?? DEFAULT_SET;
  const cards = readCards(reading, set, options);
  return { title: reading.title || reading.heading || null, set, cards, faults: faultsOf(reading) };
}

/** A file of which nothing can be used. */
export function refusedFile(problem: Problem, line: number | null = null): DeckFile {
  const faults = [{ ...problem, line, card: null, name: null }];
  return { title: null, set: DEFAULT_SET, cards: [], faults };
}

/** The tidy form of a deck, which `parseDeckFile` reads back as it was. */
export function formatDeckFile(deck: {
  readonly title?: string | null;
  readonly set: SetName;
  readonly cards: readonly { readonly name: string | null; readonly pattern: Pattern }[];
}): string {
  const field = (key: string, value?: string | null): string => {
    const line = value?.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
    return line ? `${key}: ${line}\n` : '';
  };
  return [
    `format: ${FORMAT}\n${field('title', deck.title)}set: ${deck.set}\n`,
    ...deck.cards.map(
      (card) => `${field('name', card.name)}${card.pattern.replaceAll('/', '\n')}\n`,
    ),
  ].join('\n');
}

/** Adds a fault of the file's head or, if a card has begun, of the card at `index`. */
function report(reading: Reading, line: number, problem: Problem, index = -1): void {
  const draft = reading.drafts[index];
  const name = draft?.name ? excerpt(draft.name) : null;
  reading.faults.push({ ...problem, line, card: draft ? index + 1 : null, name });
}

/** Text that is too long in any form is left as it is: sorting its accents takes quadratic time. */
function composed(text: string): string {
  return text.length > MOST_UNITS ? text : text.normalize();
}

/** A name or a title. */
function textOf(reading: Reading, line: DeckLine, text: string, index?: number): string {
  if (line.field && line.beside !== undefined) {
    report(reading, line.number, { code: 'extra-cell', text: excerpt(line.beside.trim()) }, index);
  }
  // U+0A00 is no character: it is a line end of UTF-16 that has slipped by a byte.
  if (/[\ufffd\u0a00]/.test(text)) report(reading, line.number, { code: 'damaged-text' }, index);
  if (Array.from(text).length > DECK_LIMITS.text) {
    report(reading, line.number, { code: 'text-too-long', limit: DECK_LIMITS.text }, index);
  }
  return text;
}

/** Takes the first line as a title, if it is nothing else. */
function readHeading(reading: Reading, line: DeckLine, next: DeckLine | undefined): boolean {
  if (line.isRow || /^(format|title|set|name)$/.test(line.field?.key ?? '')) return false;
  const isAboveRow = next?.isRow === true && !next.afterGap;
  if (isAboveRow && line.field) return false;
  if ((isAboveRow || line.text.includes('/')) && isNearlyRow(line.raw)) {
    report(reading, line.number, { code: 'title-or-row', text: excerpt(line.text) });
  }
  reading.heading = textOf(reading, line, composed(line.text));
  return true;
}

function readLine(reading: Reading, line: DeckLine): void {
  const { drafts } = reading;
  if (line.field?.key === 'name') {
    const name = composed(line.field.value);
    drafts.push({ line: line.number, name: name || null, rows: [] });
    textOf(reading, line, name, drafts.length - 1);
  } else if (line.field) {
    const problem = readSetting(reading, line, line.field.key, line.field.value);
    if (problem) report(reading, line.number, problem);
  } else {
    const draft = drafts.at(-1);
    // A name still waits for its rows after an empty line.
    if (draft && (draft.rows.length === 0 || !line.afterGap)) draft.rows.push(line);
    else drafts.push({ line: line.number, name: null, rows: [line] });
  }
}

function readSetting(
  reading: Reading,
  line: DeckLine,
  key: string,
  value: string,
): Problem | undefined {
  const text = excerpt(value);
  const misplaced = { code: 'misplaced-setting', text: key } as const;
  const isLate = reading.drafts.length > 0;
  switch (key) {
    case 'format':
      return Number(toAscii(value)) === FORMAT ? undefined : { code: 'bad-format', text };
    case 'title': {
      const title = textOf(reading, line, composed(value));
      if (title !== (reading.title ?? (isLate ? '' : title))) return misplaced;
      reading.title = title;
      return undefined;
    }
    case 'set': {
      const squeeze = (name: string): string => name.toLowerCase().replace(/[\s_\p{Pd}]/gu, '');
      const set = SET_NAMES.find((name) => squeeze(name) === squeeze(toAscii(value)));
      if (!set) return { code: 'unknown-set', text };
      if (set !== (reading.set ?? (isLate ? DEFAULT_SET : set))) return misplaced;
      reading.set = set;
      return undefined;
    }
    default:
      return { code: 'unknown-key', text: excerpt(key) };
  }
}

function readCards(reading: Reading, set: SetName, options: ReadOptions): DeckFile['cards'] {
  // With the set in doubt, every card might be blamed for nothing.
  const isSetKnown = !reading.faults.some((fault) => fault.code === 'unknown-set');
  return reading.drafts.flatMap(({ line, name, rows }, index) => {
    const fail = (at: number, problem: Problem): void => report(reading, at, problem, index);
    options.onProgress?.(index + 1, reading.drafts.length);
    if (rows.length === 0) fail(line, { code: 'no-rows' });
    const pattern = rows.length > 0 && patternOfRows(rows, fail);
    if (!pattern) return [];
    const level = grade(pattern, set)?.level ?? null;
    const cause = level === null && isSetKnown && whyUnbuildable(pattern, set);
    if (cause) {
      const above = name === null ? reading.drafts[index - 1] : undefined;
      const mayBeCut = above !== undefined && makeOneCard(above.rows, rows, set);
      fail(line, { code: 'unbuildable', cause, pattern, mayBeCut });
    }
    return [{ name, pattern, level }];
  });
}

/** Whether two runs of rows can be built together, with or without an empty row between them. */
function makeOneCard(above: DeckLine[], below: DeckLine[], set: SetName): boolean {
  return [[], [...linesOf(['.'])]].some((between) => {
    const pattern = patternOfRows([...above, ...between, ...below], () => undefined);
    return pattern !== undefined && !whyUnbuildable(pattern, set);
  });
}

function faultsOf({ faults, drafts }: Reading): DeckFault[] {
  const ofFile = (problem: Problem): DeckFault => ({
    ...problem,
    line: null,
    card: null,
    name: null,
  });
  const sorted = faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (drafts.length === 0) sorted.push(ofFile({ code: 'no-cards' }));
  const limit = DECK_LIMITS.faults;
  if (sorted.length <= limit) return sorted;
  return [...sorted.slice(0, limit), ofFile({ code: 'too-many-faults', limit })];
}
