import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '../../../../test/support/fuzz.js';
import { SAMPLE_PROGRESS } from '../../../../test/support/progress.js';
import { fakeStorage } from '../../../../test/support/storage.js';
import { listDecks, putDeck } from '../decks/store.js';
import { formatProgressFile, MAX_FILE_BYTES, parseProgressFile } from './file.js';
import { importProgress } from '../../../../test/support/import.js';
import { MOST_BROWSERS } from './import.js';
import { merge, MOST, NO_PROGRESS, totalsOf } from './progress.js';
import * as store from './store.js';

const fish = { id: 'fish', name: 'Pêche', pattern: '.GY./MVGY/..VM', level: 'medium' };
const wave = { id: 'wave', name: null, pattern: 'CCVGC', level: null };
const sea = { id: 'mine', title: '海', set: 'classic', cards: [fish, wave] };
const SAMPLE = { progress: SAMPLE_PROGRESS, decks: [sea], reports: [] };
const file = formatProgressFile(SAMPLE_PROGRESS, [sea]);
const parse = (text) => parseProgressFile(Buffer.from(text));
const keyed = (count, entry) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));
const patternNumber = (i) => i.toString(6).replace(/\d/g, (digit) => 'MCYVGO'[digit]);

describe('a progress file', () => {
  test('holds everything', () => {
    expect(parse(file)).toEqual(SAMPLE);
  });

  test('of the first format is still read', () => {
    const progress =
      '{"tallies":{},"timings":[],"fastest":{"classic easy":20000},"cards":{},"dailies":{},"sprints":{"classic":4}}';
    const text = `{"kind":"color-stack-match progress","format":1,"checksum":2641029361,"progress":${progress}}`;
    expect(parse(text)).toEqual({
      progress: { ...JSON.parse(progress), latest: [], races: {} },
      decks: [],
      reports: [],
    });
  });

  test('is read after an editor has saved it again', () => {
    const reordered = JSON.stringify(
      JSON.parse(file),
      (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
      2,
    );
    const text = `\ufeff${reordered.replaceAll('\n', '\r\n')}`;
    for (const encoding of ['utf8', 'utf16le']) {
      expect(parseProgressFile(Buffer.from(text, encoding))).toEqual(SAMPLE);
    }
  });

  test('that an editor has saved in an encoding with no mark is refused for that cause', () => {
    const french = formatProgressFile(NO_PROGRESS, [{ ...sea, title: 'Mer' }]);
    const utf16 = () => Buffer.from(formatProgressFile(NO_PROGRESS), 'utf16le');
    for (const bytes of [Buffer.from(french, 'latin1'), utf16(), utf16().swap16()]) {
      expect(parseProgressFile(bytes)).toBe('not-unicode');
    }
  });

  test('is read after its accents have been split from their letters', () => {
    expect(parse(file.normalize('NFD')).decks[0].cards[0].name.normalize()).toBe('Pêche');
  });

  test('is refused wherever it is cut off', () => {
    const faults = Array.from(file.trim(), (_, length) => parse(file.slice(0, length)));
    expect(new Set(faults)).toEqual(new Set(['damaged']));
  });

  test('says why it is refused', () => {
    expect(parse(file.replace('"solves":20', '"solves":21'))).toBe('damaged');
    expect(parse(file.replace('"format":3', '"format":0'))).toBe('damaged');
    expect(parse(file.replace('"format":3', '"format":1'))).toBe('damaged');
    expect(parse(file.replace('"format":3', '"format":2'))).toBe('damaged');
    expect(parse(file.replace('Pêche', 'Péché'))).toBe('damaged');
    expect(parse(formatProgressFile(NO_PROGRESS, Array(1001).fill(sea)))).toBe('too-large');
    expect(parse('{"kind":"color-stack-match progress","format":4}')).toBe('newer');
    expect(parse(file.padEnd(MAX_FILE_BYTES + 1))).toBe('too-large');
    for (const other of ['{}', 'null', 'set: classic', '['.repeat(100_000)]) {
      expect(parse(other)).toBe('not-progress');
    }
  });

  test.each([
    { sprints: { classic: -1 } },
    { sprints: { classic: '4' } },
    { sprints: { jumbo: 4 } },
    { sprints: JSON.parse('{"__proto__":4}') },
    { fastest: { 'classic easy': 1e300 } },
    { dailies: { 'classic soon': SAMPLE_PROGRESS.dailies['classic 42'] } },
    { timings: {} },
  ])('with %o is refused, though its checksum is right', (part) => {
    expect(parse(formatProgressFile({ ...SAMPLE_PROGRESS, ...part }))).toBe('damaged');
  });

  test.each([{ pattern: 'MX' }, { pattern: '.M' }, { name: 'x'.repeat(401) }, { id: '../x' }])(
    'with a bad card is refused, though its checksum is right (%#)',
    (part) => {
      const decks = [{ ...sea, cards: [{ ...fish, ...part }] }];
      expect(parse(formatProgressFile(NO_PROGRESS, decks))).toBe('damaged');
    },
  );

  test('with any bytes changed is refused, or else read as it was', () => {
    const edit = fc.tuple(fc.nat(file.length), fc.nat(8), fc.uint8Array({ maxLength: 4 }));
    const digit = fc.tuple(
      fc.nat(file.length),
      fc.constant(1),
      fc.nat(9).map((n) => [48 + n]),
    );
    const edits = fc.array(fc.oneof(edit, digit), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(edits, (changes) => {
        const bytes = [...Buffer.from(file)];
        for (const [at, cut, put] of changes) bytes.splice(at, cut, ...put);
        const read = parseProgressFile(Uint8Array.from(bytes));
        if (typeof read !== 'string') expect(read).toEqual(SAMPLE);
      }),
      { numRuns: runs(1000) },
    );
  });

  test('at its largest is far below the limit', () => {
    const [at, time] = [Date.UTC(2040, 0), 9_999_999];
    const card = { at, time, stars: 3 };
    const largest = {
      ...SAMPLE_PROGRESS,
      tallies: keyed(MOST_BROWSERS, (i) => [1e9 + i, SAMPLE_PROGRESS.tallies.phone00000]),
      timings: Array(6 * MOST.timings).fill({ at, set: 'two-tone', level: 'medium', time }),
      cards: keyed(MOST.cards, (i) => [`two-tone ${patternNumber(i).padEnd(41, '.')}`, card]),
      dailies: keyed(MOST.dailies, (i) => [
        `two-tone ${i}`,
        { at, time, wrongCalls: 9, hinted: false },
      ]),
    };
    expect(formatProgressFile(largest).length).toBeLessThan(MAX_FILE_BYTES / 5);
    expect(parse(formatProgressFile(largest)).progress).toEqual(largest);
  });
});

describe('an import', () => {
  function browser() {
    fakeStorage();
    const take = (...parts) => importProgress(new Blob([formatProgressFile(...parts)]));
    return { ...store, take };
  }
  const solves = fc.array(
    fc.record({
      set: fc.constantFrom('classic', 'two-tone'),
      level: fc.constantFrom('easy', 'hard'),
      pattern: fc.constantFrom('M', 'C', 'MY/V.'),
      time: fc.double({ min: 0, max: 99_000, noNaN: true }),
      wrongCalls: fc.nat(3),
      hinted: fc.boolean(),
    }),
    { maxLength: 8 },
  );

  test('adds to what is there, and twice is the same as once', async () => {
    const play = (played) => {
      const device = browser();
      for (const solve of played) device.recordSolve(solve);
      return [device, device.readProgress()];
    };
    await fc.assert(
      fc.asyncProperty(solves, solves, async (there, here) => {
        const [, theirs] = play(there);
        const [device, ours] = play(here);
        await device.take(theirs);
        const once = device.readProgress();
        expect(totalsOf(once).solves).toBe(there.length + here.length);
        for (const { set, pattern, time } of [...there, ...here].filter(({ hinted }) => !hinted)) {
          expect(device.cardRecord(set, pattern).time).toBeLessThanOrEqual(Math.round(time));
        }
        expect(once.timings).toEqual(expect.arrayContaining([...ours.timings, ...theirs.timings]));
        for (const again of [theirs, ours, once]) {
          expect(await device.take(again)).toEqual({ done: 'nothingNew' });
        }
        expect(device.readProgress()).toEqual(once);
      }),
      { numRuns: 40 },
    );
  });

  test('adds decks and cards, takes none away, and repeats none', async () => {
    const device = browser();
    const flag = { id: 'flag', name: 'Flag', pattern: 'MMMM/CCCC/YYYY', level: 'easy' };
    const other = { ...sea, id: 'other', title: 'Other' };
    putDeck({ ...sea, title: 'Mine', cards: [flag, { ...fish, id: 'copy' }] });
    expect(await device.take(NO_PROGRESS, [sea, other])).toEqual({ done: 'imported' });
    const once = listDecks();
    expect(once).toMatchObject([{ title: 'Mine', cards: [flag, { id: 'copy' }, wave] }, other]);
    const again = [sea, other, { ...other, id: 'twin' }];
    expect(await device.take(NO_PROGRESS, again)).toEqual({ done: 'nothingNew' });
    expect(listDecks()).toEqual(once);
  });

  test('keeps a day’s result that is already here', async () => {
    const device = browser();
    device.recordDaily('classic', 42, { time: 5000, wrongCalls: 0, hinted: false });
    const own = device.dailyResult('classic', 42);
    await device.take({ ...NO_PROGRESS, dailies: { 'classic 42': { ...own, at: 0, time: 9 } } });
    expect(device.dailyResult('classic', 42)).toEqual(own);
  });

  test('is refused if it would push out what is there', async () => {
    const device = browser();
    await device.take(SAMPLE_PROGRESS);
    const card = { at: Date.UTC(2030, 0), time: 1, stars: 3 };
    const cards = keyed(MOST.cards, (i) => [`classic ${patternNumber(i)}`, card]);
    const tallies = keyed(MOST_BROWSERS, (i) => [1e9 + i, SAMPLE_PROGRESS.tallies.phone00000]);
    for (const part of [{ cards }, { tallies }]) {
      expect(await device.take({ ...NO_PROGRESS, ...part })).toEqual({ fault: 'too-large' });
    }
    expect(device.readProgress()).toEqual(merge(NO_PROGRESS, SAMPLE_PROGRESS));
  });
});
