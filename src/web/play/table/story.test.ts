import { expect, test } from 'vitest';
import { gapOf, praiseFor, prizesOf } from './story.js';

const down = (kumi) => 'M:a1-b1 '.repeat(kumi).trim();
const right = (seat, time) => ({ seat, time, verdict: 'correct', forgiven: false });
const wrong = (seat, time) => ({ seat, time, verdict: 'mirrored', forgiven: false });

/** A round won by its first right call. `cloths` is how many Kumi each seat had down from 1 s on. */
function round(calls, cloths = {}) {
  const first = calls.find(({ verdict }) => verdict === 'correct');
  const traces = Object.entries(cloths).map(([seat, kumi]) => [
    seat,
    [{ time: 1000, layout: down(kumi) }],
  ]);
  return {
    winner: first?.seat ?? null,
    calls,
    duration: first?.time ?? 9000,
    traces: Object.fromEntries(traces),
  };
}

const words = (records, seats) =>
  Object.fromEntries(
    praiseFor(
      records,
      seats.map((seat) => ({ seat })),
      1,
    ),
  );

test('a margin is over the next right call, or else over the fullest cloth still in the race', () => {
  const records = [
    round([right(1, 9000), right(3, 9900), right(2, 9400)]),
    round([right(2, 5000)]),
    round([wrong(3, 2000), right(1, 8000)], { 1: 6, 2: 4, 3: 6 }),
    round([right(1, 7000)], { 1: 6, 2: 6 }),
    round([wrong(2, 2000), right(1, 6000)], { 1: 6, 2: 6 }),
  ];
  expect(prizesOf(records, 1).map(({ time, margin }) => [time, margin])).toEqual([
    [9000, { time: 400 }],
    [8000, { kumi: 2 }],
    [7000, null],
    [6000, null],
  ]);
  expect([1, 2, 3, 4].map((seat) => gapOf(records[0], seat))).toEqual([null, 400, 900, null]);
});

test('Kumi laid after the winning call do not shrink its margin', () => {
  const record = round([right(1, 5000)], { 1: 6, 2: 3 });
  record.traces[2].push({ time: 20_000, layout: down(6) });
  expect(prizesOf([record], 1)[0].margin).toEqual({ kumi: 3 });
});

test('those who won nothing get a word too, and it is true', () => {
  const records = [
    round([wrong(2, 3000), right(1, 9000)], { 3: 2, 4: 0 }),
    round([right(1, 8000)], { 3: 5, 4: 1 }),
  ];
  expect(words(records, [1, 2, 3, 4])).toEqual({
    1: { kind: 'sweep' },
    2: { kind: 'bold' },
    3: { kind: 'nearly', kumi: 5 },
    4: { kind: 'played' },
  });
});

test('a comeback, the fastest card and a close finish go to those who earned them', () => {
  const records = [
    round([right(2, 4000)]),
    round([right(1, 9000), right(3, 9400)]),
    round([wrong(4, 2000), right(1, 8000)]),
    round([right(4, 12_000)]),
    round([right(1, 7000)]),
  ];
  expect(words(records, [1, 2, 3, 4])).toEqual({
    1: { kind: 'comeback' },
    2: { kind: 'fastest', time: 4000 },
    3: { kind: 'close', time: 400 },
    4: { kind: 'best', time: 12_000 },
  });
});

test('drawing level is not being ahead, and two players do not get one word if another is true', () => {
  const winners = [1, 2, 3, 1];
  const records = winners.map((seat, i) => round([right(seat, 5000 + i * 1000)]));
  expect(words(records, [1, 2, 3])).toEqual({
    1: { kind: 'fastest', time: 5000 },
    2: { kind: 'sure' },
    3: { kind: 'best', time: 7000 },
  });
});

test('J8: a hurried bot has no time or margin, and takes no praise from a person', () => {
  const hurried = (seat, time) => ({ ...right(seat, time), hurried: true });
  const records = [
    round([right(1, 9000)]),
    round([hurried(2, 3100), hurried(3, 3200)], { 1: 0, 2: 6, 3: 6 }),
    round([right(1, 8000)]),
  ];
  expect(prizesOf(records, 2)).toMatchObject([{ time: null, margin: null }]);
  expect(words(records, [1, 2, 3])).toEqual({
    1: { kind: 'fastest', time: 8000 },
    2: { kind: 'sure' },
    3: { kind: 'nearly', kumi: 6 },
  });
});
