import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { judge } from '../rules/judge.js';
import { parseLayout } from '../rules/layout.js';
import { parsePattern, patternFrom, spotsShownBy } from '../rules/pattern.js';
import { reportCsv } from './csv.js';
import { habitsOf } from './habits.js';
import { hardestCards } from './hardest.js';

/** Its yellows lie on one another. */
const RIGHT = 'M:a1-b1 M:a2-a3 C:c1-d1 C:b2-c2 Y:d2-d3 Y:d2-d3';
const MIRRORED = 'M:c1-d1 M:d2-d3 C:a1-b1 C:b2-c2 Y:a2-a3 Y:a2-a3';
const UNSTACKED = 'M:a1-b1 M:a2-a3 C:c1-d1 C:b2-c2 Y:d2-d3 Y:e2-e3';
const SWAPPED = 'C:a1-b1 C:a2-a3 M:c1-d1 M:b2-c2 Y:d2-d3 Y:d2-d3';
const MUDDLED = 'M:a1-b1 M:e1-f1 C:a3-b3 C:e3-f3 Y:a5-b5 Y:e5-f5';
const pattern = patternFrom(spotsShownBy(parseLayout(RIGHT)));

const attempt = (result, time = null, ...wrong) => ({
  result,
  time,
  points: time ? 150 : 0,
  trace: [],
  wrongCalls: wrong.map((layout) => ({ layout, time: 1, ...judge(pattern, parseLayout(layout)) })),
});
const look = { face: 'panda', colour: 'mint' };
const reportOf = (...players) => ({
  set: 'classic',
  cards: players[0].attempts.map(() => ({ card: { pattern }, duration: 1 })),
  players: players.map((player) => ({ name: null, look, team: null, ...player })),
});
const habits = (...cards) => {
  const report = reportOf({
    attempts: cards.map((wrong) => attempt('unfinished', null, ...wrong)),
  });
  return habitsOf(report, report.players[0]);
};

test('each habit needs two cases, and comes with its count', () => {
  expect(habits([MIRRORED, UNSTACKED, SWAPPED, MUDDLED], [MUDDLED])).toEqual([]);
  expect(habits([MIRRORED, SWAPPED], [MIRRORED, UNSTACKED], [MIRRORED, SWAPPED])).toEqual([
    { habit: 'mirror', count: 3 },
    { habit: 'colours', colours: ['C', 'M'], count: 2 },
  ]);
  const leftOver = RIGHT.slice(0, RIGHT.lastIndexOf(' '));
  expect(habits([UNSTACKED], [leftOver])).toEqual([{ habit: 'hidden-stack', count: 2 }]);
});

test('a layout called again on one card is one case, and a card with no hidden stack has none', () => {
  expect(habits([MIRRORED, MUDDLED, MIRRORED])).toEqual([]);
  const report = reportOf({ attempts: [attempt('unfinished', null, UNSTACKED, MUDDLED, '')] });
  const flat = { ...report, cards: [{ card: { pattern: parsePattern('MMCC./MCCYY/M..YY') } }] };
  expect(habitsOf(flat, report.players[0])).toEqual([]);
});

test('the hardest card is the one that the smallest share of those there built', () => {
  const report = reportOf(
    { attempts: [attempt('correct', 4_000), attempt('correct', 9_000), attempt('gave-up')] },
    { attempts: [attempt('correct', 6_000), attempt('absent'), attempt('correct', 1_000)] },
  );
  expect(hardestCards(report)).toMatchObject([
    { index: 2, there: 2, built: 1 },
    { index: 1, there: 1, built: 1, medianTime: 9_000 },
    { index: 0, medianTime: 5_000 },
  ]);
});

test('the CSV has a row for each player and card, in any convention', () => {
  const report = reportOf({ attempts: [attempt('correct', 12_345, MUDDLED), attempt('absent')] });
  expect(reportCsv(report).split('\r\n')).toEqual([
    'player,card,pattern,result,seconds,wrong_calls,points,team',
    `Mint Panda,1,${pattern},correct,12.35,1,150,`,
    `Mint Panda,2,${pattern},absent,,0,0,`,
    '',
  ]);
  const french = { separator: ';', decimalMark: ',', bom: true, nameOf: () => 'Zoé; "Z"' };
  expect(reportCsv(report, french)).toMatch(/^\ufeffplayer;.*\r\n"Zoé; ""Z""";1;.*;12,35;1;150;/);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '＝1+1', 'a;=1+1', 'a,=1+1', 'a";"=1', 'a; =1'])(
  'the name %s is no formula, at whichever separator a spreadsheet splits',
  (name) => {
    const report = reportOf({ name, attempts: [attempt('absent')] });
    for (const separator of [',', ';']) {
      const csv = reportCsv(report, { separator });
      const cells = [
        ...Papa.parse(csv, { delimiter: separator }).data.flat(),
        ...csv.split(/[,;]/),
      ];
      expect(cells.filter((cell) => /^["\s]*[=+\-@＝]/.test(cell))).toEqual([]);
    }
  },
);
