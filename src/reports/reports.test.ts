import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { attempt, PATTERN, RIGHT, sampleReport } from '../../test/support/report.js';
import { parsePattern, turnsOf } from '../rules/pattern.js';
import { API_STYLE, csvParts } from './csv.js';
import { cardBeside, habitsOf, strugglesOf } from './habits.js';
import { hardestCards } from './hardest.js';
import { playedBy } from './played.js';
import { playerStandings, teamStandings } from './standings.js';

const MIRRORED = 'M:c1-d1 M:d2-d3 C:a1-b1 C:b2-c2 Y:a2-a3 Y:a2-a3';
const UNSTACKED = 'M:a1-b1 M:a2-a3 C:c1-d1 C:b2-c2 Y:d2-d3 Y:e2-e3';
const SWAPPED = 'C:a1-b1 C:a2-a3 M:c1-d1 M:b2-c2 Y:d2-d3 Y:d2-d3';
const MUDDLED = 'M:a1-b1 M:e1-f1 C:a3-b3 C:e3-f3 Y:a5-b5 Y:e5-f5';

const csvOf = (report, style = {}) => [...csvParts(report, { ...API_STYLE, ...style })].join('');
const missed = (...wrong) => attempt('unfinished', null, ...wrong);
const [absent, built] = [attempt('absent'), attempt('correct', 5_000)];

/** Each card is another turn of one picture, so that the same layouts are wrong in the same ways. */
const habits = (...attempts) => {
  const report = sampleReport({ attempts });
  const cards = attempts.map((_, i) => ({ card: { pattern: turnsOf(PATTERN)[i] } }));
  return habitsOf(playedBy({ ...report, cards }, report.players[0]));
};

const example = (index, layout) => ({
  index,
  pattern: turnsOf(PATTERN)[index],
  set: 'classic',
  layout,
});

test('each habit needs two cards, and comes with their number and a call that shows it', () => {
  expect(habits(missed(MIRRORED, UNSTACKED, SWAPPED, MUDDLED), missed(MUDDLED))).toEqual([]);
  expect(
    habits(missed(MIRRORED, SWAPPED), missed(MIRRORED, UNSTACKED), missed(MIRRORED, SWAPPED)),
  ).toEqual([
    { habit: 'mirror', cards: 3, example: example(2, MIRRORED) },
    { habit: 'colours', colours: ['C', 'M'], cards: 2, example: example(2, SWAPPED) },
  ]);
  const leftOver = RIGHT.slice(0, RIGHT.lastIndexOf(' '));
  expect(habits(missed(UNSTACKED), missed(leftOver))).toEqual([
    { habit: 'hidden-stack', cards: 2, example: example(1, leftOver) },
  ]);
});

test('a mistake made again on one card, with a Kumi lifted and put back, counts once', () => {
  const again = MIRRORED.split(' ').reverse().join(' ');
  expect(habits(missed(MIRRORED, again, MIRRORED))).toEqual([]);
  expect(habits(missed(MIRRORED, again), missed(again))).toEqual([
    { habit: 'mirror', cards: 2, example: example(1, again) },
  ]);
});

test.each([MIRRORED, SWAPPED])('the card is turned to line up with the mistake %s', (layout) => {
  const [habit] = habits(missed(layout), missed(layout));
  expect(habit.example.pattern).not.toBe(PATTERN);
  expect(cardBeside(habit)).toBe(PATTERN);
});

test('a card with no hidden stack has none to miss', () => {
  const report = sampleReport({ attempts: [missed(UNSTACKED, ''), missed(UNSTACKED)] });
  const flat = ['MMCC./MCCYY/M..YY', 'MMCC./MCCYY/.M.YY'].map((text) => ({
    card: { pattern: parsePattern(text) },
  }));
  expect(habitsOf(playedBy({ ...report, cards: flat }, report.players[0]))).toEqual([]);
});

test('P8: a card without a fair chance makes no habit, and nobody a struggler', () => {
  expect(habits(missed(MIRRORED), attempt('absent', null, MIRRORED))).toEqual([]);
  expect(strugglesOf({ attempts: [missed(), absent, absent] })).toBeNull();
  expect(strugglesOf({ attempts: [missed(), missed(), built, built] })).toBeNull();
  expect(strugglesOf({ attempts: [missed(), missed(), built, absent] })).toEqual({
    missed: 2,
    there: 3,
  });
});

test('the hardest card is the one that the smallest share of those there built', () => {
  const report = sampleReport(
    {
      attempts: [
        attempt('correct', 4_000, MUDDLED),
        attempt('correct', 9_000, MUDDLED),
        attempt('gave-up'),
        absent,
      ],
    },
    { attempts: [attempt('correct', 6_000), absent, attempt('correct', 1_000), absent] },
  );
  expect(hardestCards(report)).toMatchObject([
    { index: 2, there: 2, built: 1 },
    { index: 1, there: 1, built: 1, medianTime: 9_000 },
    { index: 0, medianTime: 5_000 },
  ]);
});

test('a card that everyone built with no wrong call is not hard, even if it was cut short', () => {
  const easy = [{ attempts: [built, built] }, { attempts: [built, absent] }];
  expect(hardestCards(sampleReport(...easy))).toEqual([]);
  const report = sampleReport(...easy, { attempts: [missed(), absent] });
  expect(hardestCards(report)).toMatchObject([{ index: 0 }]);
});

test('a removed player has no place, and takes none from the others', () => {
  const { players } = sampleReport(
    { removed: true, attempts: [built, built] },
    { attempts: [built, missed()] },
  );
  expect(playerStandings('race', players)).toMatchObject([{ seat: 2, place: 1 }]);
});

test('cards that tie with the third hardest are all listed', () => {
  const report = sampleReport({ attempts: [built, missed(), missed(), missed(), missed()] });
  expect(hardestCards(report).map(({ index }) => index)).toEqual([1, 2, 3, 4]);
});

test('ties share a place, and whoever was never there has none', () => {
  const report = sampleReport(
    ...[missed(), built, built, absent].map((one) => ({ attempts: [one] })),
  );
  expect(playerStandings('race', report.players).map(({ seat, place }) => [seat, place])).toEqual([
    [2, 1],
    [3, 1],
    [1, 3],
  ]);
  expect(playerStandings('together', report.players)).toEqual([]);
});

test('P4: a team earns the mean of its members who were there for each card', () => {
  const report = sampleReport(
    { team: 1, attempts: [built, built] },
    { team: 1, attempts: [absent, missed()] },
    { team: 2, attempts: [missed(), built] },
    { team: 2, attempts: [built, built] },
    { team: 3, attempts: [absent, built] },
  );
  expect(teamStandings({ ...report, scoring: 'teams' })).toEqual([
    { team: 1, points: 225, place: 1 },
    { team: 2, points: 225, place: 1 },
    { team: 3, points: 150, place: 3 },
  ]);
});

test('the CSV has a row for each player and card, in either convention', () => {
  const report = sampleReport({ attempts: [attempt('correct', 12_345, MUDDLED), absent] });
  expect(csvOf(report).split('\r\n')).toEqual([
    'player,card,pattern,result,seconds,wrong_calls,points,team',
    `Mint Panda,1,${PATTERN},correct,12.35,1,150,`,
    `Mint Panda,2,${PATTERN},absent,,0,0,`,
    '',
  ]);
  expect(csvOf(report, { decimalMark: ',', lookName: () => 'Zoé; "Z"' })).toMatch(
    /^player;.*\r\n"Zoé; ""Z""";1;.*;12,35;1;150;/,
  );
  expect(csvOf(sampleReport({ attempts: [] })).split('\r\n')).toHaveLength(2);
});

test('no two players have one name in the CSV, whatever they typed', () => {
  const frog = { face: 'frog', colour: 'mint' };
  const names = (...players) =>
    Papa.parse(csvOf(sampleReport(...players.map((one) => ({ ...one, attempts: [built] })))).trim())
      .data.slice(1)
      .map(([name]) => name);
  expect(names({ name: 'Sam' }, { name: 'SAM', look: frog }, { name: 'Al' })).toEqual([
    'Sam (Mint Panda)',
    'SAM (Mint Frog)',
    'Al',
  ]);
  expect(names({}, { name: 'Mint Panda', look: frog })).toEqual([
    'Mint Panda',
    'Mint Panda (Mint Frog)',
  ]);
  expect(names({}, {}, { name: 'Mint Panda #1' })).toEqual([
    'Mint Panda #1 #1',
    'Mint Panda #2',
    'Mint Panda #1 #3',
  ]);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '＝1+1', 'a;=1+1', 'a,=1+1', 'a";"=1', 'a; =1'])(
  'the name %s is no formula, at whichever separator a spreadsheet splits',
  (name) => {
    const report = sampleReport({ name, attempts: [attempt('absent')] });
    for (const separator of [',', ';']) {
      const csv = csvOf(report, { decimalMark: separator === ',' ? '.' : ',' });
      const cells = [
        ...Papa.parse(csv, { delimiter: separator }).data.flat(),
        ...csv.split(/[,;]/),
      ];
      expect(cells.filter((cell) => /^["\s]*[=+\-@＝]/.test(cell))).toEqual([]);
    }
  },
);
