import { expect, test, vi } from 'vitest';
import { exported, open, recordOf } from '../../../test/support/class-teacher.js';
import {
  askClass,
  makeClass,
  sendSlips,
  sendTry,
  setHomework,
  tryAt,
} from '../../../test/support/class.js';
import { begin, DAY, DUE, HOUR, NOW } from '../../../test/support/class-in-folder.js';
import { WRONG } from '../../../test/support/client.js';
import { chapterCards } from '../../cards/journey.js';
import { MAX_STEPS } from '../../match/trace.js';

test('a try is judged again, and ends at its first right call', async () => {
  const { url, made, proof, pupil } = await begin();
  const homework = await setHomework(made, { cards: (await chapterCards('mirrors')).cards });
  const { calls, trace } = tryAt(homework, 0, 'mirrored');
  const after = { time: 99_000, layout: WRONG };
  await sendTry(made, pupil, homework, 0, 'right', {
    calls: [...calls, after],
    trace: [...trace, after],
  });
  await sendTry(made, pupil, homework, 1, 'given-up', {
    calls: [after],
    result: 'correct',
    hints: 2,
  });
  expect(await recordOf(made, 1)).toMatchObject([
    {
      result: 'correct',
      time: calls[1].time,
      wrongCalls: [{ verdict: 'mirrored' }],
      cloth: calls[1].layout,
    },
    {
      result: 'gave-up',
      time: null,
      wrongCalls: [{ verdict: 'wrong-shape' }],
      hints: 2,
      cloth: tryAt(homework, 1, 'given-up').trace[3].layout,
    },
  ]);
  expect(await askClass(url, 'replay', { proof, pupil: 1, work: homework.id, index: 0 })).toEqual({
    trace,
  });
});

test('a try is dated by its age, between the setting and now, and counts late or withdrawn', async () => {
  const { url, made, proof, pupil, homework } = await begin();
  const now = DUE.at + DAY;
  vi.setSystemTime(now);
  await askClass(url, 'withdraw', { proof, id: homework.id });
  for (const [i, age] of [99 * DAY, DAY, DAY - 1, -DAY].entries()) {
    await sendTry(made, pupil, homework, i, 'right', { age });
  }
  expect((await recordOf(made, 1)).map(({ at, late }) => [at, late])).toEqual([
    [NOW, false],
    [DUE.at, false],
    [DUE.at + 1, true],
    [now, true],
  ]);
  expect((await open(made)).homework[0].progress[0]).toEqual([1, 4, 4, 2]);
});

test('a try that is very long or oddly timed is kept, and can be imported again', async () => {
  const { made, proof, pupil, homework, refusal } = await begin();
  const wrong = Array.from({ length: 200 }, (_, i) => ({
    time: i % 2 ? -i : i + 0.5,
    layout: WRONG,
  }));
  const calls = [...wrong, { ...tryAt(homework, 0).calls[0], time: 1e300 }];
  await sendTry(made, pupil, homework, 0, 'right', { calls, trace: wrong, duration: -1 });
  const { results } = await exported(made);
  const [{ result, wrongCalls, trace, duration }] = results;
  expect([result, wrongCalls.length, duration]).toEqual(['correct', 49, DAY]);
  expect(trace.length).toBeLessThanOrEqual(MAX_STEPS + 1);
  expect(trace).toEqual(trace.toSorted((a, b) => a.time - b.time));
  expect(await refusal('restore', { proof, results })).toBeNull();
});

test.each([
  { index: 5 },
  { trace: [{ time: 1, layout: 'Zoe' }] },
  { calls: [{ time: 1, layout: 'MC:a1-b1' }] },
])('a try with %j is refused', async (fault) => {
  const { pupil, homework, refusal } = await begin();
  expect(await refusal('result', { ...pupil, ...tryAt(homework, 0), ...fault })).toBe(
    'bad-message',
  );
});

test.each([{ index: 5 }, { calls: [{ time: 1, layout: 'Zoe', age: 0 }] }, { hints: ['Zoe'] }])(
  'slips with %j are refused',
  async (fault) => {
    const { pupil, homework, refusal, rows } = await begin();
    const slips = { ...pupil, homework: homework.id, index: 0, hints: [0], calls: [] };
    expect(await refusal('slips', { ...slips, ...fault })).toBe('bad-message');
    expect((await rows()).slips).toEqual([]);
  },
);

test.each([
  ['slips', 'result'],
  ['result', 'slips'],
])(
  'each slip counts by its own moment, with %s before %s, and a layout as often as it was called',
  async (...order) => {
    const { url, made, pupil, homework } = await begin();
    vi.setSystemTime(NOW + DAY);
    const [own] = tryAt(homework, 0, 'wrong-then-right').calls;
    const slips = (ages) => ({
      ...pupil,
      homework: homework.id,
      index: 0,
      hints: ages,
      calls: ages.map((age, i) => ({ ...own, time: i + 1, age })),
    });
    for (const name of [...order, ...order]) {
      if (name === 'slips') await askClass(url, 'slips', slips([3 * HOUR, 2 * HOUR, 0]));
      else await sendTry(made, pupil, homework, 0, 'wrong-then-right', { age: HOUR });
    }
    await askClass(url, 'slips', slips([0, 0, 0, 0]));
    await sendSlips(made, pupil, homework, 0, { hints: 0, age: 1.5 * HOUR });
    expect(await recordOf(made, 1)).toMatchObject([
      { hints: 2, wrongCalls: [{ time: 0 }, { time: 0 }, own] },
    ]);
  },
);

test('however many slips are told, a card keeps 50, and can be imported again', async () => {
  const { made, proof, pupil, homework, refusal, rows } = await begin();
  await sendTry(made, pupil, homework, 0);
  for (const from of [1, 51]) {
    const calls = Array.from({ length: 50 }, (_, i) => ({ time: from + i, layout: WRONG }));
    await sendSlips(made, pupil, homework, 0, { calls });
  }
  expect(JSON.parse((await rows()).slips[0].slips).calls).toHaveLength(50);
  const { results } = await exported(made);
  expect(results[0].wrongCalls).toHaveLength(50);
  expect(await refusal('restore', { proof, results })).toBeNull();
});

test('a try from a file is checked as well', async () => {
  const { url, made, pupil, homework, refusal } = await begin();
  await sendTry(made, pupil, homework, 0, 'wrong-then-right');
  const file = await exported(made);
  const [good] = file.results;
  const copy = await makeClass(url, 4, { importing: true });
  const { proof } = copy;
  await askClass(url, 'restore', { proof, homework: file.homework });
  const faults = [
    ['bad-card', { card: { ...good.card, pattern: 'MMM' } }],
    ['bad-message', { cloth: 'Zoe' }],
    ['bad-message', { time: null }],
    ['too-large', { at: 9e15 }],
    ['too-large', { trace: Array(200).fill(good.trace[0]) }],
    ['no-such-pupil', { pupil: 5 }],
    ['no-such-homework', { pupil: 4 }],
    ['no-such-homework', { index: 5 }],
  ];
  const reasons = [];
  for (const [, fault] of faults)
    reasons.push(await refusal('restore', { proof, results: [{ ...good, ...fault }] }));
  expect(reasons).toEqual(faults.map(([reason]) => reason));
  const wrongCalls = [{ ...good.wrongCalls[0], verdict: 'Zoe' }];
  await askClass(url, 'restore', {
    proof,
    results: [{ ...good, ideas: ['Zoe'], wrongCalls }],
    done: true,
  });
  expect((await exported(copy)).results).toEqual([good]);
});
