import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { runs } from '../../test/support/fuzz.js';
import { legalLayout } from '../../test/support/layouts.js';
import { patternOf } from '../rules/pattern.js';
import { describeFault } from '../text/deck-faults.js';
import { LANGUAGES } from '../text/language.js';
import { sayIn } from '../text/translator.js';
import { DECK_LIMITS } from './deck-fault.js';
import { formatDeckFile, parseDeckFile } from './deck-file.js';

const FISH = '.GY.\nMVGY\n..VM\n';
const CLEAN = `title: Été\nset: classic\n\nname: Cœur, l’ami\n${FISH}\n.CC.\nOVVO\nY..Y\n`;
const DECK = {
  title: 'Été',
  set: 'classic',
  cards: [
    { name: 'Cœur, l’ami', pattern: '.GY./MVGY/..VM', level: 'medium' },
    { name: null, pattern: '.CC./OVVO/Y..Y', level: 'medium' },
  ],
  faults: [],
};

const ROW = /^[MCYVGO.]+$/gm;
const rows = (change) => CLEAN.replace(ROW, change);

/** As a spreadsheet saves it: a cell for each letter, with empty cells and padded lines. */
const sheet = (mark, text = CLEAN) =>
  text.replace(/^.*$/gm, (line) =>
    /^[MCYVGO.]+$/.test(line)
      ? [...line].join(mark).replaceAll('.', '')
      : (line.includes(mark) ? `"${line}"` : line) + mark.repeat(3),
  );

describe('the same deck', () => {
  test.each(
    Object.entries({
      'a byte-order mark': `\ufeff${CLEAN}`,
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      'no final line end': CLEAN.trimEnd(),
      'CR alone': CLEAN.replaceAll('\n', '\r'),
      'lower-case rows': rows((row) => row.toLowerCase()),
      'upper-case keys': CLEAN.replace(/title|set: classic|name/g, (key) => key.toUpperCase()),
      'spaces between letters': rows((row) => [...row].join(' ')),
      'spaced short rows': rows((row) => [...row.replace(/\.+$/, '')].join(' ')),
      'spaces around colons': CLEAN.replaceAll(': ', '  :  '),
      'trailing spaces and tabs': CLEAN.replaceAll('\n', ' \t\u00a0\n'),
      indentation: CLEAN.replace(/^/gm, '    '),
      'indentation by tabs': CLEAN.replace(/^/gm, '\t'),
      'extra empty lines': `\n\n${CLEAN.replace(/(ami|\n)\n/g, '$&\n \n')}\n\n`,
      'short rows': rows((row) => row.replace(/\.+$/, '')),
      'dashes for empty cells': rows((row) => row.replaceAll('.', '-')),
      'underscores for empty cells': rows((row) => row.replaceAll('.', '_')),
      'comments, even inside a card': `# name: no\n${CLEAN.replace('MVGY', '  # MM\nMVGY')}`,
      'a format line': `format: 1\n${CLEAN}`,
      'a bare title': CLEAN.replace('title: ', ''),
      'no empty line before a name': CLEAN.replace('\n\nname', '\nname'),
      'a card on one line': CLEAN.replace(FISH, '.GY./MVGY/..VM\n'),
      'an empty border': CLEAN.replace(FISH, '.\n..GY...\n.MVGY\n...VM\n.\n'),
      'full-width letters': CLEAN.replace('MVGY', 'ＭＶＧＹ').replace('name: ', 'name：'),
      'full-width separators': sheet(',').replace(/^,+$/gm, '，，'),
      'zero-width spaces': rows((row) => `${row}\u200b`),
      'accents as separate characters': CLEAN.normalize('NFD'),
      tabs: sheet('\t'),
      commas: sheet(','),
      semicolons: sheet(';'),
      'a separator hint': `sep=;\n${sheet(';')}`,
      'an empty first column': sheet(',').replace(/^/gm, ','),
      'keys in cells of their own': sheet(';').replaceAll(': ', ':;'),
      'keys in cells without colons': sheet('\t').replaceAll(': ', '\t'),
      'quoted cells': sheet(',').replace(/(?<=^|,)[MCYVGO]?(?=,|$)/gm, '"$&"'),
      'notes after an empty cell': sheet(',').replace(/^.+$/gm, '$&,,easy one'),
      'notes beside keys in cells of their own': sheet(',')
        .replace('"name: ', 'name,"')
        .replaceAll(': ', ',')
        .replace(/^.+$/gm, '$&,,easy one'),
      'a column of notes that touches the cards': sheet(';').replace(/^.+$/gm, '$&;checked'),
      'notes after tabs': sheet('\t').replace(/^.+$/gm, '$&\t\t1'),
      'a note beside no name': sheet(',').replace(',C,C,', 'name,,,,,easy one\n$&'),
      'a note of two lines': sheet(',').replace('M,V,G,Y', '$&,,"see\nthe book"'),
      'a name of two lines': sheet(',').replace(', l’ami', ',\nl’ami'),
      'a card in one cell': CLEAN.replace(FISH, `"${FISH.trim()}"\n`),
      'commas only after the keys': CLEAN.replaceAll(': ', ','),
      'a chat’s fences': `\`\`\`csv\n${sheet(',')}\n\`\`\``,
      'a row in each cell': CLEAN.replace(/^.*$/gm, '"$&",,'),
    }),
  )('with %s', (_, file) => expect(parseDeckFile(file)).toEqual(DECK));
});

test.each([
  'さかな',
  'Рыба',
  'ปลา\u200bทอง',
  'سمكة',
  '👩‍🚀',
  'Wait,',
  '"Big"',
  'a: b',
  '#1',
  '<b>',
  'MVGY',
])('keeps the name %s', (name) =>
  expect(parseDeckFile(`name: ${name}\n${FISH}`).cards[0].name).toBe(name),
);

test('a bare first line is a title only if it is not a row', () => {
  expect(parseDeckFile(`Class 3: animals\n${FISH}`)).toMatchObject({
    title: 'Class 3: animals',
    faults: [],
  });
  expect(parseDeckFile(FISH)).toMatchObject({
    title: null,
    cards: [{ pattern: '.GY./MVGY/..VM' }],
  });
});

test('a slash by itself counts toward a card’s height', () => {
  const { faults } = parseDeckFile(`MVGY\n..VM\n/\n${FISH}`);
  expect(faults).toMatchObject([{ code: 'card-too-tall', line: 6 }]);
});

test('a card that an empty line may have cut in two says so', () => {
  const files = [
    '.GY.\nMVGY\n\n..VM',
    'MMMM\n\nCCCC\nYYYY',
    `${FISH}\nM`,
    '.GY.\nMVGY\nname: A\n..VM',
  ];
  const said = files.map((file) => parseDeckFile(file).faults.at(-1).mayBeCut);
  expect(said).toEqual([true, true, false, false]);
});

test('an empty row inside a card is a dot', () => {
  expect(parseDeckFile('MMMM\n.\nCCCC\nYYYY').cards[0].pattern).toBe('MMMM/..../CCCC/YYYY');
});

test('cards are checked against the set of the file, or the set asked for', () => {
  const file = 'set: Two Tone\n\nGOM\nCVY';
  expect(parseDeckFile(file)).toMatchObject({ set: 'two-tone', faults: [] });
  expect(parseDeckFile(file, { set: 'classic' }).faults[0].code).toBe('unbuildable');
});

const FAULTY = [
  ['newer-format', 1, 'format: 2\nwhatever: comes\n'],
  ['bad-format', 1, `format: one\n${FISH}`],
  ['unknown-set', 1, 'set: neon\nGOM\nCVY'],
  ['unknown-key', 1, `nom: Poisson\n${FISH}`],
  ['misplaced-setting', 5, `${FISH}\nset: two-tone`],
  ['misplaced-setting', 2, `title: A\ntitle: B\n${FISH}`],
  ['bad-letter', 2, '.GY.\nMV0Y\n..VM'],
  ['crowded-cell', 2, ',G,Y,\nMV,G,Y\n,,V,M'],
  ['title-or-row', 1, `.GX.\n${FISH}`],
  ['title-or-row', 1, `...GX...\n${FISH}`],
  ['title-or-row', 1, `.GX./MVGY/..VM\n\n${FISH}`],
  ['unclear-spaces', 1, ' GY\nMVGY\n  VM'],
  ['unclear-spaces', 3, '.CC.\nOVVO\nY  Y'],
  ['unclear-spaces', 3, '. C C .\nO V V O\nY     Y'],
  ['no-rows', 1, `name: A\n\nname: B\n${FISH}`],
  ['empty-card', 5, `${FISH}\n----`],
  ['card-too-tall', 7, FISH.repeat(3)],
  ['card-too-wide', 3, 'name,Fish\n,G,Y\nM,V,G,Y,M,C,Y\n,,V,M'],
  ['card-too-wide', 3, '......M\n.....M\nM'],
  ['card-too-wide', 3, '......M\nM\nMCYMCYM'],
  ['card-too-wide', 3, 'name,"A\nB"\nMCYMCYM'],
  ['extra-cell', 1, `name,Fish,easy one\n${FISH}`],
  ['extra-cell', 1, `name, Fish, easy one\n${FISH}`],
  ['extra-cell', 1, `title: Sea\tClass 3\n${FISH}`],
  ['stray-text', 5, `${FISH}\nPoisson\n${FISH}`],
  ['stray-text', 3, ',G,Y,\nM,V,G,Y\n,,V,red'],
  ['bad-letter', 2, ',G,Y\nM,V,G,X\n,,V'],
  ['text-too-long', 1, `name: ${'x'.repeat(DECK_LIMITS.text + 1)}\n${FISH}`],
  ['damaged-text', 1, `name: \ufffd\n${FISH}`],
  ['not-text', null, 'PK\x03\x04\0\0 and the rest of a spreadsheet'],
  ['no-cards', null, '# nothing\n'],
  ['file-too-large', null, ' '.repeat(DECK_LIMITS.bytes + 1)],
  ['too-many-lines', null, '\n'.repeat(DECK_LIMITS.lines + 1)],
  ['too-many-cards', null, 'M\n\n'.repeat(DECK_LIMITS.cards + 1)],
  ['unbuildable', 1, 'CCCCC'],
];

test.each(FAULTY)('reports %s at line %s', async (code, line, file) => {
  const { faults } = parseDeckFile(file);
  expect(faults).toMatchObject([{ code, line }]);
  const wordings = new Set();
  for (const language of LANGUAGES) {
    wordings.add(describeFault(await sayIn(language), faults[0]));
  }
  expect(wordings.size).toBe(LANGUAGES.length);
  expect([...wordings].join()).not.toMatch(/undefined|null|NaN/);
});

test('a row in look-alike letters is told as such', async () => {
  const say = await sayIn('en');
  const { faults } = parseDeckFile('name: Crab\nМ..М\nOYYO\nСССС');
  expect(faults.map((fault) => describeFault(say, fault))).toEqual(
    Array(2).fill(expect.stringContaining('only looks like Latin')),
  );
});

test('reports all faults at once, with line, card and cause, and keeps the other cards', () => {
  const deck = parseDeckFile(`name: A\nMX\nZM\n\n${FISH}\nname: C\nCCCCC\n\nname: D`);
  expect(deck.faults).toMatchObject([
    { code: 'bad-letter', line: 2, card: 1, name: 'A', text: 'X' },
    { code: 'bad-letter', line: 3, card: 1, name: 'A', text: 'Z' },
    { code: 'unbuildable', line: 9, card: 3, name: 'C', cause: { code: 'too-much-tint' } },
    { code: 'no-rows', line: 12, card: 4, name: 'D' },
  ]);
  expect(deck.cards.map((card) => card.level)).toEqual(['medium', null]);
});

// Work that grew with the square of the size would not end on these.
test.each([
  'x\n',
  ' ',
  ',',
  '"',
  '\r',
  'M',
  'M ',
  'M\n',
  '/',
  'a:',
  '",',
  '.\n',
  '\t',
  '.',
  ',"x\n',
])('gets through a huge file of %j', (unit) => {
  const file = `name: ${unit}\n${unit.repeat(/[\r\n]/.test(unit) ? DECK_LIMITS.lines - 2 : 300_000)}M`;
  const { faults } = parseDeckFile(file);
  expect(faults.length).toBeGreaterThan(0);
  expect(faults.length).toBeLessThanOrEqual(DECK_LIMITS.faults + 1);
});

test('reads back any deck that it writes', () => {
  const text = fc
    .string({ unit: 'grapheme', maxLength: 20 })
    .filter((name) => !name.includes('\ufffd'))
    .map((name) => name.normalize().trim() || null);
  fc.assert(
    fc.property(text, fc.array(text, { minLength: 1 }), legalLayout, (title, names, made) => {
      const cards = names.map((name) => ({ name, pattern: patternOf(made.layout) }));
      const deck = { title, set: made.set, cards };
      expect(parseDeckFile(formatDeckFile(deck))).toMatchObject({
        ...deck,
        faults: [],
      });
    }),
    { numRuns: runs(200) },
  );
});

test.each(['name: ', 'title: ', ''])(
  'a long run of accents after %j is never normalised',
  (key) => {
    const normalize = vi.spyOn(String.prototype, 'normalize');
    const { faults } = parseDeckFile(`${key}a${'\u0301\u0323'.repeat(80_000)}\n\n${FISH}`);
    const longest = Math.max(0, ...normalize.mock.contexts.map(({ length }) => length));
    normalize.mockRestore();
    expect(faults).toMatchObject([{ code: 'text-too-long', line: 1 }]);
    expect(longest).toBeLessThan(100);
  },
);

test('a name at the limit is kept, though its accents are separate characters', () => {
  const name = 'ᾂ'.repeat(DECK_LIMITS.text);
  const deck = parseDeckFile(`name: ${name.normalize('NFD')}\n${FISH}`);
  expect(deck).toMatchObject({ cards: [{ name }], faults: [] });
});

test('quotes in a title and a name do not join the lines between them', () => {
  const deck = { title: 'a,"b', set: 'classic', cards: [{ ...DECK.cards[0], name: '5"' }] };
  expect(parseDeckFile(formatDeckFile(deck))).toEqual({ ...deck, faults: [] });
});

test('a name cannot add lines to a file', () => {
  const cards = [{ name: 'A\n\nset: two-tone\u2028MM', pattern: '.GY./MVGY/..VM' }];
  expect(parseDeckFile(formatDeckFile({ set: 'classic', cards }))).toMatchObject({
    cards: [{ name: 'A set: two-tone MM' }],
    faults: [],
  });
});

test('fuzz: damaged files never throw, and lose no card without a fault', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\n\r\t ,;"/:.MCY')));
  const edits = fc.array(
    fc.tuple(fc.noBias(fc.nat()), fc.nat(2), fc.array(byte, { maxLength: 3 })),
    {
      maxLength: 3,
    },
  );
  const files = fc.constantFrom(Buffer.from(CLEAN), Buffer.from(sheet(',')));
  fc.assert(
    fc.property(files, edits, (file, changes) => {
      const bytes = [...file];
      for (const [at, cut, added] of changes) bytes.splice(at % bytes.length, cut, ...added);
      const deck = parseDeckFile(Buffer.from(bytes).toString());
      if (deck.faults.length > 0) return;
      expect(deck.cards.map((card) => card.level)).not.toContain(null);
      const again = parseDeckFile(formatDeckFile(deck));
      expect(again.cards.map((card) => card.pattern)).toEqual(
        deck.cards.map((card) => card.pattern),
      );
      expect(deck.cards).toHaveLength(2);
    }),
    { numRuns: runs(3000) },
  );
});

test('fuzz: any jumble of the words of a deck gives cards or faults', () => {
  const words = [
    ...'\n\n\n\r\t ,;"/:.-#MGx，；＂／Ｍ…\u3000\u200b\ufeff',
    'name',
    'set:',
    'title:',
    FISH,
  ];
  fc.assert(
    fc.property(fc.array(fc.noBias(fc.constantFrom(...words)), { maxLength: 12 }), (jumble) => {
      const { cards, faults } = parseDeckFile(jumble.join(''));
      expect(cards.length + faults.length).toBeGreaterThan(0);
    }),
    { numRuns: runs(5000) },
  );
});
