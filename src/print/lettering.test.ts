import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isDark, printed } from '../../test/support/pdf.js';
import { EXAMPLE_CARD } from '../art/examples.js';
import { CARD_NAMES } from '../text/card-names.js';
import { sayIn } from '../text/translator.js';
import { bundledFonts } from './fonts.js';
import { PRINTED_LANGUAGES } from './options.js';

const cardsNamed = (...names) =>
  names.map((name) => ({ name, pattern: EXAMPLE_CARD, level: 'easy' }));
const cardSheet = (names, options) =>
  printed({ parts: ['cards'], cards: cardsNamed(...names), ...options });

/** Inside the frame of the first card on A4, where its name goes. */
const NAME_AREA = { left: 14.2, right: 69.8, top: 83, bottom: 97 };

test.each([
  ['Cœur d’Ÿvonne, à « Noël »'],
  ['ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜ'],
  ['Ґава, їжак і м’яч №2'],
  ['Қошқар'],
  ['きんぎょとパンダ'],
  ['富士山、鬱金香'],
  ['<b>(a)\\ /JS %'],
  ['__proto__'],
  ['E\u0301te\u0301 か\u3099', 'Été が'],
  ['ﾊﾟﾝﾀﾞ～', 'パンダ〜'],
  ['a\tb\nc\u202fd\u3000e', 'a b c d e'],
  ['a\u202eb\u200bc', 'abc'],
  ['a \u2068bc\u2069 d', 'a bc d'],
])('%j prints with no warning', async (name, shown = name) => {
  const { pages, warnings } = await cardSheet([name]);
  expect(warnings).toEqual([]);
  expect(pages[0].text.replace(/\s/g, '')).toContain(shown.replace(/\s/g, ''));
  expect((await pages[0].render()).boundsOf(isDark, NAME_AREA).width).toBeGreaterThan(6);
});

test('any other character gets one warning and a stand-in that shows', async () => {
  const cards = cardsNamed('👨‍👩‍👧', 'Fine', 'קו\u0007ו');
  const { pages, warnings } = await printed({ cards, title: '고양이', packs: 1 });
  expect(warnings).toEqual([
    { kind: 'missing', card: null, characters: ['고', '양', '이'] },
    { kind: 'missing', card: 1, characters: ['👨‍👩‍👧'] },
    { kind: 'missing', card: 3, characters: ['ק', 'ו', '\u0007'] },
  ]);
  const standIn = (await pages[0].render()).boundsOf(isDark, NAME_AREA);
  expect(standIn.width).toBeGreaterThan(3);
  expect(standIn.width).toBeLessThan(5);
});

test.each(['word ', 'W', '長', '🐱'])(
  'a name of endless %j is cut short inside its card',
  async (word) => {
    const { pages, warnings } = await cardSheet([word.repeat(100_000)]);
    expect(warnings).toContainEqual({ kind: 'shortened', card: 1 });
    expect(pages[0].text).toContain('…');
    const { left, right } = (await pages[0].render()).boundsOf(isDark, NAME_AREA);
    expect(left).toBeGreaterThan(15.5);
    expect(right).toBeLessThan(68.5);
  },
);

test('any name at all gives a PDF that opens', async () => {
  const names = ['grapheme', 'binary'].flatMap((unit) =>
    fc.sample(fc.string({ unit, maxLength: 40 }), 45),
  );
  const { pages } = await cardSheet([...names, '\ud83d'], { title: '\udc00)\\' });
  expect(pages).toHaveLength(11);
});

test.each([
  [{ language: 'fr', cards: cardsNamed('Éléphant 🐘') }, ['latin']],
  [{ cards: cardsNamed('ねこ'), title: '猫', parts: ['rules'] }, ['latin']],
  [{ cards: cardsNamed('ねこ') }, ['latin', 'japanese']],
  [{ cards: cardsNamed('Cat'), title: '猫' }, ['latin', 'japanese']],
  [{ language: 'uk', parts: ['packs'] }, ['latin', 'cyrillic']],
  [{ language: 'de', cards: cardsNamed('Кіт') }, ['latin', 'cyrillic']],
  [{ language: 'ja', cards: cardsNamed('Кіт') }, ['latin', 'cyrillic', 'japanese']],
  [{ language: 'ja', parts: ['packs'] }, ['latin', 'japanese']],
])('%j loads only the fonts %j', async (options, scripts) => {
  const asked = [];
  const fonts = (script) => asked.push(script) && bundledFonts(script);
  await printed({ parts: ['cards'], ...options }, { fonts });
  expect(asked).toEqual(scripts);
});

test.each(['nunito', 'm-plus-rounded-1c'])('the licence of %s ships with the page', (font) => {
  const licence = readFileSync(`node_modules/@fontsource/${font}/LICENSE`, 'utf8');
  expect(readFileSync('src/web/public/font-licences.txt', 'utf8')).toContain(licence);
});

test.each(PRINTED_LANGUAGES)(
  'the names of all built-in cards print whole in %s',
  async (language) => {
    const names = Object.values(CARD_NAMES).map(await sayIn(language));
    const { warnings } = await printed({ language, cards: cardsNamed(...names), packs: 1 });
    expect(names.length).toBeGreaterThanOrEqual(50);
    expect(warnings).toEqual([]);
  },
);
