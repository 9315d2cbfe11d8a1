import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attempt, sampleReport } from '../../../../test/support/report.js';
import { exportFile } from './export.js';
import { formatProgressFile, MAX_FILE_BYTES, MOST_REPORTS, parseProgressFile } from './file.js';
import { NO_PROGRESS } from './progress.js';

const parse = (text) => parseProgressFile(new TextEncoder().encode(text));
const zoe = { name: 'Zoë', attempts: [attempt('correct', 900, 'M:a1-b1')] };
const report = sampleReport(zoe, { ...zoe, removed: true });

test('a file holds reports whole, with the fields of a later server', () => {
  const reports = [report, { ...report, id: 'later', more: [1] }];
  expect(parse(formatProgressFile(NO_PROGRESS, [], reports)).reports).toEqual(reports);
});

test('a file of the second format has none', () => {
  const file = readFileSync('test/release/fixtures/6d82fa2/progress.json');
  expect(parseProgressFile(file)).toMatchObject({ decks: [{}], reports: [] });
});

test.each([
  [
    'a layout that is none',
    sampleReport({ attempts: [{ ...zoe.attempts[0], trace: [{ time: 1, layout: '?' }] }] }),
  ],
  [
    'a pattern that is none',
    { ...report, cards: [{ card: { ...report.cards[0].card, pattern: 'Z' }, duration: 1 }] },
  ],
  ['a missing attempt', sampleReport(zoe, { attempts: [] })],
  ['one seat twice', sampleReport(zoe, { ...zoe, seat: 1 })],
  ['an id that is no address', { ...report, id: '../x' }],
])('a report with %s is refused, even under a right checksum', (_, bad) => {
  expect(parse(formatProgressFile(NO_PROGRESS, [], [bad]))).toBe('damaged');
});

test('reports past a file’s limits go on in the next file', async () => {
  const ids = Array.from({ length: MOST_REPORTS + 1 }, (_, i) => `party${i}`);
  const many = await exportFile(ids, null, async (id) => ({ ...report, id }));
  expect([parse(many.text).reports.length, many.rest]).toEqual([MOST_REPORTS, ids.slice(-1)]);
  const tooMany = Array(MOST_REPORTS + 1).fill(report);
  expect(parse(formatProgressFile(NO_PROGRESS, [], tooMany))).toBe('too-large');

  const large = { ...report, id: 'large', more: 'x'.repeat(MAX_FILE_BYTES - 100) };
  const first = await exportFile(['party', 'large'], null, async (id) =>
    id === 'large' ? large : report,
  );
  expect([parse(first.text).reports, first.rest]).toEqual([[report], ['large']]);
});
