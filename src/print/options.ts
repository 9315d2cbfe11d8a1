import { msg } from '@lingui/core/macro';
import type { CardKind } from '../cards/card.js';
import { parseSet } from '../rules/kumi.js';
import { LANGUAGES, scriptOf, type Language } from '../text/language.js';
import type { Say } from '../text/translator.js';
import type { PrintedDeck } from './deck-name.js';

// A screen can import this file without loading the PDF code.

export const PAPERS = ['a4', 'letter'] as const;

export type Paper = (typeof PAPERS)[number];

/** The scripts that the fonts of `fonts.ts` can set, by their ISO 15924 codes. */
const PRINTED_SCRIPTS = ['Latn', 'Cyrl', 'Jpan'];

export const PRINTED_LANGUAGES = LANGUAGES.filter((language) =>
  PRINTED_SCRIPTS.includes(scriptOf(language) ?? ''),
);

/** In page order. Cards come first, so that each front is on an odd page; film comes last. */
export const PARTS = ['cards', 'rules', 'cloths', 'worksheet', 'answers', 'packs'] as const;

export type Part = (typeof PARTS)[number];

export const PART_LABELS = {
  cards: msg`Theme cards`,
  rules: msg`Rules`,
  cloths: msg`Cloths`,
  worksheet: msg`Worksheets`,
  answers: msg`Answer key`,
  packs: msg`Kumi for transparency film`,
};

/** On paper a Memory card is any card, turned face down again. */
export const PRINTED_KINDS = ['expert', 'mystery'] as const satisfies readonly CardKind[];

/** The least and the most, in whole numbers. The largest cell gives the widest cloth that fits. */
export const LIMITS = {
  packs: { min: 1, max: 99 },
  cellSize: { min: 15, max: 30 },
} as const;

export interface Choices {
  readonly paper: Paper;
  readonly language: Language;
  readonly parts: readonly Part[];
  /** How many packs of Kumi, and how many cloths. */
  readonly packs: number;
  /** The side of a cell of the Kumi and the cloths, in millimetres. */
  readonly cellSize: number;
  /** The worksheet has no colours, so it always has marks. */
  readonly marks: boolean;
  readonly backs: boolean;
}

export const DEFAULT_CHOICES: Choices = {
  paper: 'a4',
  language: 'en',
  parts: PARTS,
  packs: 4,
  cellSize: 25,
  marks: true,
  backs: false,
};

/** Cards' names are printed as they are given, so translate those of a built-in deck first. */
export type PrintOptions = Choices & PrintedDeck;

/** A name that is not printed exactly. `card` is its number from 1, or `null` for the title. */
export type PrintWarning =
  | { readonly kind: 'missing'; readonly card: number | null; readonly characters: string[] }
  | { readonly kind: 'shortened'; readonly card: number | null };

export function describeWarning(say: Say, warning: PrintWarning): string {
  const { card } = warning;
  const name = say(card === null ? msg`The deck’s title` : msg`The name of card ${card}`);
  if (warning.kind === 'shortened') return say(msg`${name} is too long, and was cut short.`);
  const characters = warning.characters.join(' ');
  return say(
    msg`${name} has characters that cannot be printed (${characters}). A boxed “?” stands in for each.`,
  );
}

/** Whether any of these parts shows the cards. */
export function showsCards(parts: readonly Part[]): boolean {
  return parts.some((part) => part === 'cards' || part === 'worksheet' || part === 'answers');
}

/** Throws an error that names the first option that cannot be printed. */
export function checkOptions(options: PrintOptions): void {
  parseSet(options.set);
  checkAmong('paper', options.paper, PAPERS);
  checkAmong('language', options.language, PRINTED_LANGUAGES);
  for (const part of options.parts) checkAmong('part', part, PARTS);
  if (options.parts.length === 0) throw new RangeError('choose at least one part');
  for (const name of ['packs', 'cellSize'] as const) {
    const [value, { min, max }] = [options[name], LIMITS[name]];
    if (!Number.isInteger(value) || value < min || value > max) {
      throw new RangeError(`${name} must be a whole number from ${min} to ${max}`);
    }
  }
  if (showsCards(options.parts) && options.cards.length === 0) {
    throw new RangeError('there are no cards to print');
  }
}

function checkAmong(name: string, value: string, known: readonly string[]): void {
  if (!known.includes(value)) throw new RangeError(`${name} must be one of ${known.join(', ')}`);
}
