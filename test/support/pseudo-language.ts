// A language longer than any that we ship, so that the fit of screens is checked once for them all.
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Page } from '@playwright/test';
import { directionOf } from '../../src/text/direction.js';
import { LANGUAGES, SOURCE_LANGUAGE } from '../../src/text/language.js';
import { readCatalogue } from './catalogue.js';

/** The page knows only real languages, so this one's messages are served in the place of French. */
export const PSEUDO_LANGUAGE = 'fr';

/** Each message is at least this much longer than its English. */
const STRETCH = 1.3;
const FILLER = ' mot';

const SQUARE = /[\u2e80-\ud7ff\uff00-\uffef]/;
/** Roughly, in small letters. The first that matches counts. */
const WIDTHS: [RegExp, number][] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [SQUARE, 1.8],
  [/[mwжфшщю]/i, 1.5],
  [/[\sfijlrtіїI.,:;!’]/, 0.6],
  [/\p{Lu}/u, 1.2],
];
/** What a line cannot break in. Chinese and Japanese have no such words. */
const WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hangul}’ʼ]+/gu;

/** Part of a compiled message: text, a value, or a choice among forms. */
type Token = string | [name: string, kind?: string, forms?: Record<string, Token[]>];

const isChoice = (token: Token) => typeof token !== 'string' && /plural|select/.test(token[1]);
const formsOf = (choice: Token): Token[][] => Object.values(choice[2]).filter(Array.isArray);

const letterWidths: Record<string, number> = {};

function widthOf(text: string) {
  let width = 0;
  for (const letter of text)
    width += letterWidths[letter] ??= WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1;
  return width;
}

function widest<T>(all: T[], textOf: (one: T) => string = String): T {
  return all.reduce((a, b) => (widthOf(textOf(b)) > widthOf(textOf(a)) ? b : a));
}

/** The most that a message says at once, without its values. */
function longestText(message: Token[]): string {
  const textOf = (token: Token) => {
    if (isChoice(token)) return widest(formsOf(token).map(longestText));
    return typeof token === 'string' ? token : '\u200b';
  };
  return message.map(textOf).join('');
}

/** Those of every form. */
function wordsIn(message: Token[]): string[] {
  return message.flatMap((token) => {
    if (isChoice(token)) return formsOf(token).flatMap(wordsIn);
    return typeof token === 'string' ? (token.match(WORD) ?? []) : [];
  });
}

/** Leaves each choice only its longest form, since French would never ask for Ukrainian's `few`. */
function inLongestForm(message: Token[], edit = (text: string) => text): Token[] {
  return message.map((token) => {
    if (!isChoice(token)) return typeof token === 'string' ? edit(token) : token;
    const other = inLongestForm(widest(formsOf(token), longestText), edit);
    return [token[0], token[1], { offset: token[2].offset, other }];
  });
}

/** Puts a word in the place of a message's longest, and takes letters off the rest to keep its width. */
function withWord(message: Token[], word: string): Token[] {
  const own = widest(['', ...wordsIn(message)]);
  const whole = SQUARE.test(word) ? [...word].join('\u2060') : word;
  if (own === '') return [...message, word && ` ${whole}`];
  let gained = widthOf(word) - widthOf(own);
  let isPlaced = false;
  const edit = (found: string) => {
    if (found === own && !isPlaced) {
      isPlaced = true;
      return whole;
    }
    let kept = found;
    for (; kept.length > 1 && widthOf(kept.at(-1)) <= gained; kept = kept.slice(0, -1))
      gained -= widthOf(kept.at(-1));
    return kept;
  };
  return inLongestForm(message, (text) => text.replace(WORD, edit));
}

/**
 * A compiled message as wide as any of its translations, and with the longest word of any. French
 * would break a line of square letters in the wrong places, so those only set the width.
 */
export function lengthened(english: string, translations: string[]): Token[] {
  const all = [english, ...translations].map((text) => compileMessageOrThrow(text) as Token[]);
  const spelt = all.filter((message, i) => i === 0 || !SQUARE.test(longestText(message)));
  const message = withWord(
    inLongestForm(widest(spelt, longestText)),
    widest(['', ...all.flatMap(wordsIn)]),
  );
  const lacking = all.map(
    (one, i) => widthOf(longestText(one)) * (i === 0 ? STRETCH : 1) - widthOf(longestText(message)),
  );
  // Whole words make up the stretch, and single letters the width of a translation.
  let padding = FILLER.repeat(Math.max(0, Math.floor(lacking[0] / widthOf(FILLER))));
  while (widthOf(padding) + 1 < Math.max(...lacking.slice(1)))
    padding += FILLER[padding.length % FILLER.length];
  return [...message, padding];
}

/** One of the catalogues, compiled. Languages that run right to left are toured as they are. */
export function pseudoMessages(name: string) {
  const catalogues = LANGUAGES.filter((language) => directionOf(language) === 'ltr').map(
    (language) => readCatalogue(language, name),
  );
  const messages = Object.entries(readCatalogue(SOURCE_LANGUAGE, name)).map(
    ([id, { message, comments }]) => {
      if (comments.some((comment) => comment.startsWith('Never shown')))
        return [id, compileMessageOrThrow(message)];
      const translations = catalogues.map((catalogue) => catalogue[id].translation);
      return [id, lengthened(message, translations)];
    },
  );
  return Object.fromEntries(messages);
}

const scripts = new Map();

function scriptOf(name) {
  if (!scripts.has(name))
    scripts.set(name, `export const messages = ${JSON.stringify(pseudoMessages(name))};`);
  return scripts.get(name);
}

const served = new WeakSet();

/** Call it before the page first shows French. */
export async function servePseudoLanguage(page: Page) {
  if (served.has(page)) return;
  served.add(page);
  const catalogue = new RegExp(`/locales/${PSEUDO_LANGUAGE}/([a-z]+)-`);
  await page.route(catalogue, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: scriptOf(catalogue.exec(route.request().url())[1]),
    }),
  );
}
