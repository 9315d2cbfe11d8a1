import { describe, expect, test } from 'vitest';
import { messagesOf } from '../../test/support/catalogue.js';
import {
  greyOf,
  isColoured,
  isDark,
  isInked,
  isPainted,
  marksSeen,
  printed,
} from '../../test/support/pdf.js';
import { EXAMPLE_CARD } from '../art/examples.js';
import { FILLS, INK } from '../art/palette.js';
import { builtInDeck } from '../cards/built-in.js';
import { tintsOf } from '../rules/colour.js';
import { parsePattern, spotsOf } from '../rules/pattern.js';
import { codeOf } from './deck-name.js';
import { PAPERS, PARTS, PRINTED_LANGUAGES } from './options.js';

const SIZES = { a4: [210, 297], letter: [215.9, 279.4] };
const cardOf = (pattern, name = null) => ({ name, pattern: parsePattern(pattern), level: 'easy' });
const near = (value, wanted, by) =>
  expect(Math.abs(value - wanted), `${value} for ${wanted}`).toBeLessThan(by);

describe.each(PAPERS)('on %s paper', (paper) => {
  const [width, height] = SIZES[paper];

  test.each([
    ['en', 25],
    ['fr', 15],
    ['ja', 30],
  ])(
    'every page in %s, with cells of %i mm, has the size of the paper and clear margins',
    async (language, cellSize) => {
      const cards = Array(9).fill(cardOf('MMCCYY/MMCCYY', 'W'.repeat(80)));
      const packs = cellSize === 15 ? 12 : 4;
      const options = {
        paper,
        language,
        cellSize,
        cards,
        packs,
        backs: true,
        title: '長'.repeat(80),
      };
      for (const page of (await printed(options)).pages) {
        near(page.width, width, 0.05);
        near(page.height, height, 0.05);
        const { left, top, right, bottom } = (await page.render(3)).boundsOf(isInked);
        expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThanOrEqual(6.35);
      }
    },
  );

  test('the check bar of every page measures 50 mm', async () => {
    const { pages } = await printed({
      paper,
      cards: [cardOf(EXAMPLE_CARD)],
      packs: 1,
      backs: true,
    });
    expect(pages).toHaveLength(7);
    for (const [index, page] of pages.entries()) {
      const picture = await page.render(10);
      const sideways = paper === 'letter' && index < 2;
      // The footer begins with the bar, and has a gap of 2 mm after it.
      const corner = picture.boundsOf(
        isDark,
        sideways
          ? { left: width - 15.5, top: height - 30 }
          : { top: height - (index < 2 ? 11.6 : 17), right: 30 },
      );
      const area = sideways
        ? { ...corner, top: corner.bottom - 51.5 }
        : { ...corner, right: corner.left + 51.5 };
      near(picture.boundsOf(isDark, area)[sideways ? 'height' : 'width'], 50, 0.21);
      expect(page.text).toContain('50 mm');
    }
  });

  test('cut marks lie a poker card apart, and backs line up however the sheet is turned', async () => {
    const { pages } = await printed({
      paper,
      parts: ['cards'],
      cards: [cardOf(EXAMPLE_CARD)],
      backs: true,
    });
    const [front, back] = [await pages[0].render(8), await pages[1].render(8)];
    const [frames, backs] = [front, back].map((picture) => picture.boundsOf(isPainted(FILLS.V)));
    for (const { left, right, top, bottom } of [frames, backs]) {
      near(left, width - right, 0.2);
      near(top, height - bottom, 0.2);
    }
    const [across, cardWidth, down, cardHeight] = paper === 'a4' ? [3, 63, 3, 88] : [2, 88, 4, 63];
    const [left, top] = [(width - across * cardWidth) / 2, (height - down * cardHeight) / 2];
    const hasMark = (x, y) =>
      front.boundsOf(isDark, { left: x - 0.2, right: x + 0.2, top: y - 0.2, bottom: y + 0.2 });
    for (let i = 0; i <= across; i++) {
      for (const y of [top - 2, height - top + 2])
        expect(hasMark(left + i * cardWidth, y)).toBeDefined();
    }
    for (let i = 0; i <= down; i++) {
      for (const x of [left - 2, width - left + 2])
        expect(hasMark(x, top + i * cardHeight)).toBeDefined();
    }
    near(backs.left - left, 3.4, 0.3);
    near(backs.top - top, 3.4, 0.3);
  });

  test.each(PRINTED_LANGUAGES)(
    'R14: the rules in %s fit one page, whole, with the precautions',
    async (language) => {
      const { pages } = await printed({ paper, language, parts: ['rules'] });
      const rules = messagesOf(language, /text.rules\.ts|rules-sheet/);
      // PDFium reads a hyphen at the end of a line as a control character.
      const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');
      expect(pages).toHaveLength(1);
      for (const words of rules) expect(letters(pages[0].text)).toContain(letters(words));
    },
  );

  test.each(PRINTED_LANGUAGES)(
    'no words of our own in %s are cut short or lack a character',
    async (language) => {
      const cards = [cardOf(EXAMPLE_CARD)];
      const { pages } = await printed({
        paper,
        language,
        cards,
        set: 'two-tone',
        packs: 1,
        backs: true,
      });
      for (const { text } of pages) expect(text).not.toMatch(/…|(?<![\p{L}\s])\s?\?/u);
    },
  );
});

describe('in grey', () => {
  test.each([true, false])('a card with marks %s', async (marks) => {
    const { pages } = await printed({ parts: ['cards'], cards: [cardOf('MCY./YVGO/.MC.')], marks });
    const picture = await pages[0].render(10);
    const { left, top, width } = picture.boundsOf(isColoured, {
      left: 15,
      right: 69,
      top: 31,
      bottom: 90,
    });
    for (const { x, y, colour } of spotsOf(parsePattern('MCY./YVGO/.MC.'))) {
      const at = (u, v) =>
        picture.at(
          left - 0.2 + ((x + u) * (width + 0.4)) / 4,
          top - 0.2 + ((y + v) * (width + 0.4)) / 4,
        );
      expect(at(0.5, 0.64)).toSatisfy(isPainted(FILLS[colour]));
      expect(marksSeen((u, v) => greyOf(at(u, v)))).toEqual(marks ? tintsOf(colour) : []);
    }
  });

  test.each([
    ['MMMMCC/CCYYYY', 0],
    ['MMMCCC/YYYY..', 2],
    ['MM/CC/YY', 6],
  ])('the answer for %s has a 2 on each of its %i same-colour stacks', async (pattern, stacks) => {
    const { pages } = await printed({ parts: ['answers'], cards: [cardOf(pattern)] });
    const [, picture] = /itself\. 1(.*?)(The only|One of)/.exec(pages[0].text);
    expect(picture.replace(/\s/g, '')).toBe('2'.repeat(stacks));
  });

  test('the worksheet has no colour at all, and keeps its marks', async () => {
    const sheetWith = async (marks) =>
      (
        await printed({ parts: ['worksheet'], cards: [cardOf(EXAMPLE_CARD, 'Fish')], marks })
      ).pages[0].render();
    const picture = await sheetWith(false);
    expect(picture.boundsOf(([r, g, b]) => r !== g || g !== b)).toBeUndefined();
    // The first swatch of the key is magenta.
    expect(picture.at(24.5, 42.5)).toSatisfy(isDark);
    expect(picture.at(24.5, 44.5)).not.toSatisfy(isInked);
  });
});

test.each(['classic', 'two-tone'])(
  'all 50 %s cards are in each part that shows cards',
  async (set) => {
    const cards = (await builtInDeck(set)).map((card, i) => ({ ...card, name: `n${i + 1}x` }));
    const progress = [];
    const { pages, sections, warnings } = await printed(
      { set, cards, backs: true },
      { onProgress: (done, total) => progress.push([done, total]) },
    );
    expect(warnings).toEqual([]);
    expect(sections.map(({ part }) => part)).toEqual(PARTS);
    expect(sections[0]).toEqual({ part: 'cards', first: 1, last: 12 });
    expect(progress).toEqual(pages.map((_, i) => [i + 1, pages.length]));
    for (const { part, first, last } of sections) {
      const names = pages.slice(first - 1, last).flatMap(({ text }) => text.match(/n\d+x/g) ?? []);
      expect(names).toEqual(
        ['cards', 'worksheet', 'answers'].includes(part) ? cards.map(({ name }) => name) : [],
      );
    }
  },
);

test.each(PAPERS)(
  'on %s, each part numbers a card alike, and each page has the name',
  async (paper) => {
    const cards = [{ ...cardOf(EXAMPLE_CARD), number: 37 }];
    const code = codeOf({ set: 'classic', cards });
    const { pages, sections } = await printed({ paper, cards, packs: 1, backs: true });
    for (const { text } of pages) expect(text).toMatch(new RegExp(`Classic · Easy\\s*${code}`));
    const numbered = sections.filter(({ first }) =>
      pages[first - 1].text.replaceAll(code, '').includes('37'),
    );
    expect(numbered.map(({ part }) => part)).toEqual(['cards', 'worksheet', 'answers']);
    expect(pages[0].text, 'a card with no name has it too').toContain(`Classic · ${code}`);
  },
);

test('parts come once each and in their own order, as vectors with embedded fonts', async () => {
  const { sections, bytes, pages } = await printed({ parts: ['packs', 'rules', 'packs'] });
  expect(sections).toEqual([
    { part: 'rules', first: 1, last: 1 },
    { part: 'packs', first: 2, last: 2 },
  ]);
  const source = new TextDecoder('latin1').decode(bytes);
  expect(source).toContain('/FontFile2');
  expect(source).toContain('/PrintScaling /None');
  expect(source).not.toMatch(/\/Subtype \/Image|Helvetica/);
  expect((await pages[0].render()).boundsOf(isPainted(INK))).toBeDefined();
});

test.each([
  [{ paper: 'a3' }, 'paper must be one of a4, letter'],
  [{ language: 'ko' }, 'language must be one of en, de, es, fr, pt-BR, uk, ja'],
  [{ parts: [] }, 'at least one part'],
  [{ parts: ['box'] }, 'part must be one of'],
  [{ packs: 0 }, 'packs must be a whole number from 1 to 99'],
  [{ packs: NaN }, 'packs must be'],
  [{ cellSize: 31 }, 'cellSize must be a whole number from 15 to 30'],
  [{ cards: [] }, 'no cards'],
  [{ cards: [cardOf('MC')] }, 'card 1 cannot be built'],
])('%j is refused', async (options, cause) => {
  await expect(printed(options)).rejects.toThrow(cause);
});
