import Papa from 'papaparse';
import { afterEach, expect, test, vi } from 'vitest';
import { attempt, PATTERN, RIGHT, sampleReport } from '../../test/support/report.js';
import { formatCell } from '../rules/cell.js';
import { parseLayout } from '../rules/layout.js';
import { patternOf, turnsOf } from '../rules/pattern.js';
import { classCsvParts } from './class-csv.js';
import { homeSheetOf } from './home-sheet.js';
import { isWaiting, whoHasDone } from './homework.js';
import { howFar } from './how-far.js';
import { playedBy } from './played.js';
import { recentHabits } from './recent-habits.js';
import { chiefNeed, ideasMet, isNeed } from './record.js';
import { weeksOf } from './weeks.js';

const MIRRORED = 'M:c1-d1 M:d2-d3 C:a1-b1 C:b2-c2 Y:a2-a3 Y:a2-a3';
const DAY = 86_400_000;
const NOW = Date.UTC(2027, 5, 15);

const result = (more = {}) => ({
  ...attempt('correct', 5_000),
  from: 'homework',
  work: 'w',
  index: 0,
  at: NOW,
  set: 'classic',
  card: { name: null, pattern: PATTERN, level: 'easy' },
  ideas: ['chains'],
  hints: 0,
  outlines: false,
  late: false,
  cloth: RIGHT,
  ...more,
});
const mirrored = (turn, daysAgo) =>
  result({
    ...attempt('correct', 9_000, MIRRORED),
    card: { pattern: turnsOf(PATTERN)[turn] },
    at: NOW - daysAgo * DAY,
  });

afterEach(() => vi.unstubAllEnvs());

test('K7: a need is fewer than half, of at least four', () => {
  const shares = [
    [0, 3],
    [1, 4],
    [2, 4],
    [2, 5],
    [3, 8],
    [4, 8],
  ];
  expect(shares.filter(([alone, of]) => isNeed({ alone, of }))).toEqual([
    [1, 4],
    [2, 5],
    [3, 8],
  ]);
  expect(isNeed(undefined)).toBe(false);
});

test('the ideas that a class has met are in the journey’s order', () => {
  const share = { alone: 0, of: 1 };
  const pupils = [
    { standings: { rings: share } },
    { standings: {} },
    { standings: { mixing: share } },
  ];
  expect(ideasMet(pupils)).toEqual(['mixing', 'rings']);
});

test.each(['Pacific/Auckland', 'Europe/Paris', 'America/Los_Angeles'])(
  'K7: weeks run from Monday in %s, over a change of the clocks, and a gap is a gap',
  (zone) => {
    vi.stubEnv('TZ', zone);
    const on = (time, more = {}) => result({ at: new Date(time).getTime(), ...more });
    const results = [
      on('2027-03-08T00:10'),
      on('2027-03-14T23:50', { hints: 1 }),
      on('2027-03-15T00:10', { outlines: true }),
      on('2027-03-24T12:00', { ideas: ['rings'] }),
      on('2027-04-11T23:50'),
    ];
    expect(weeksOf(results, 'chains')).toEqual([
      { from: new Date(2027, 2, 8), alone: 1, of: 2 },
      { from: new Date(2027, 2, 15), alone: 0, of: 1 },
      { from: new Date(2027, 2, 22), gap: 2 },
      { from: new Date(2027, 3, 5), alone: 1, of: 1 },
    ]);
    expect(weeksOf(results, 'memory')).toEqual([]);
  },
);

test('K7: a habit takes two different cards of the last weeks, and says when it was last seen', () => {
  expect(recentHabits([mirrored(0, 270), mirrored(1, 260), mirrored(2, 3)], NOW)).toEqual([]);
  expect(recentHabits([mirrored(0, 9), mirrored(0, 3)], NOW)).toEqual([]);
  expect(
    recentHabits([mirrored(0, 270), mirrored(1, 9), mirrored(2, 3), result()], NOW),
  ).toMatchObject([{ habit: 'mirror', cards: 2, at: NOW - 3 * DAY }]);
});

test('each card of a record is read with its own set', () => {
  const layout = 'MC:a1-b1 CY:a2-b2';
  const wrongCalls = [{ verdict: 'mirrored', layout, time: 1 }];
  const [habit] = recentHabits([mirrored(1, 2), result({ set: 'two-tone', wrongCalls })], NOW);
  expect(habit.example).toMatchObject({ set: 'two-tone', layout });
});

test('how far a cloth had come does not depend on where or which way up it was built', () => {
  const far = (cloth) => howFar(result({ cloth }));
  expect(far('')).toBeNull();
  expect(far(RIGHT)).toMatchObject({ right: 6, of: 6, astray: [] });
  // Four Kumi of the card after a quarter turn, further down the cloth, and a yellow one astray.
  const turned = 'M:e2-e3 M:d2-c2 C:e4-e5 C:d3-d4';
  const found = far(`${turned} Y:a6-b6`);
  expect(found.right).toBe(4);
  expect(found.astray.map(formatCell)).toEqual(['a6', 'b6']);
  expect(found.pattern).toBe(patternOf(parseLayout(`${turned} Y:d5-c5 Y:d5-c5`)));
  expect(far(MIRRORED).right).toBeLessThan(6);
});

test('a party’s cloth is the last one traced, or the last one called if the moves were lost', () => {
  const traced = {
    ...attempt('unfinished', null, MIRRORED),
    trace: [{ time: 9, layout: 'M:a1-b1' }],
  };
  const report = sampleReport({
    attempts: [traced, attempt('gave-up', null, MIRRORED), attempt('gave-up')],
  });
  expect(playedBy(report, report.players[0]).map(({ cloth }) => cloth)).toEqual([
    'M:a1-b1',
    MIRRORED,
    '',
  ]);
});

test('K4: homework is done once every card is finished, and a card given up is not built', () => {
  const progress = [
    [1, 5, 3, 1],
    [2, 2, 2, 0],
    [3, 0, 0, 0],
    [9, 5, 5, 0],
  ];
  const pupils = [4, 3, 2, 1].map((number) => ({ number }));
  const { all, done, begun, nothing } = whoHasDone({ cards: 5, progress }, pupils);
  expect(all.map(({ pupil }) => pupil.number)).toEqual([3, 2, 1]);
  expect(done).toEqual([{ pupil: { number: 1 }, finished: 5, built: 3, late: 1 }]);
  expect([begun, nothing]).toMatchObject([[{ pupil: { number: 2 } }], [{ pupil: { number: 3 } }]]);

  const homework = {
    cards: 5,
    progress,
    topic: { kind: 'lesson', idea: 'rings' },
    withdrawn: false,
  };
  expect([1, 2, 3, 4].filter((pupil) => isWaiting([homework], pupil, 'rings'))).toEqual([2, 3]);
  expect(isWaiting([homework], 2, 'chains')).toBe(false);
  expect(isWaiting([{ ...homework, withdrawn: true }], 2, 'rings')).toBe(false);
});

test('mirror mistakes on cards that also mix colours do not point to mixing', () => {
  const share = (alone, of) => ({ alone, of });
  expect(chiefNeed({ mixing: share(1, 4), mirrors: share(1, 5) })).toBe('mirrors');
  expect(chiefNeed({ mixing: share(1, 4), mirrors: share(2, 8) })).toBe('mirrors');
  const standings = { mixing: share(0, 4), chains: share(4, 4), mirrors: share(3, 8) };
  expect([chiefNeed(standings), chiefNeed(standings, ['chains', 'mirrors'])]).toEqual([
    'mixing',
    'mirrors',
  ]);
});

test('the sheet for home counts only built cards, and suggests a need before a habit', () => {
  const givenUp = result({ ...attempt('gave-up'), ideas: ['rings'] });
  const habit = [mirrored(1, 2), mirrored(2, 1)];
  expect(homeSheetOf([], NOW)).toEqual({
    built: 0,
    alone: 0,
    pictures: [],
    ideas: [],
    toTry: 'mixing',
  });
  expect(homeSheetOf([result(), givenUp], NOW)).toMatchObject({
    built: 1,
    alone: 1,
    toTry: 'rings',
  });
  expect(homeSheetOf([...habit, result()], NOW)).toMatchObject({
    built: 3,
    alone: 1,
    toTry: 'mirrors',
  });
  expect(homeSheetOf([...habit, ...Array(4).fill(givenUp)], NOW).toTry).toBe('rings');
});

const csvOf = (title, records, decimalMark = '.') => {
  const style = {
    word: String,
    source: ({ from }) => from,
    ideaName: String,
    date: () => 'today',
    decimalMark,
  };
  return [...classCsvParts(title, records, style)].join('');
};

test('a class’s CSV has a row for each pupil and card', () => {
  const late = result({ ...attempt('gave-up', null, MIRRORED), index: 1, hints: 2, late: true });
  const records = [
    { name: 'Zoé', results: [result(), late] },
    { name: 'Al', results: [] },
  ];
  expect(csvOf('4B', records, ',').split('\r\n').slice(1)).toEqual([
    `4B;Zoé;today;homework;1;${PATTERN};chains;correct;1;5,00;0;0;0;0`,
    `4B;Zoé;today;homework;2;${PATTERN};chains;gave-up;0;;1;2;0;1`,
    '',
  ]);
});

test.each(['=1+1', '@SUM(A1)', '－1;＝2', 'a;=1+1', 'a,-1'])(
  'as a name or a title, %s is no formula',
  (text) => {
    const csv = csvOf(text, [{ name: text, results: [result()] }]);
    const cells = [...Papa.parse(csv).data.flat(), ...csv.split(/[,;\n]/)];
    expect(cells.filter((cell) => /^["\s]*[=+\-@＝－]/.test(cell))).toEqual([]);
  },
);
