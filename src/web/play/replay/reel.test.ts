import { expect, test } from 'vitest';
import { formatLayout } from '../../../rules/layout.js';
import { frameAt, reelOf } from './reel.js';

const reel = (steps, calls = []) => {
  const trace = steps.map(([time, layout]) => ({ time, layout }));
  return reelOf({ traces: { 1: trace }, calls }, 1, 'classic');
};
const shown = (frames, time) => {
  const { pieces, call } = frameAt(frames, time);
  return [formatLayout(pieces), call?.verdict];
};

test('a Kumi keeps its id when it moves, and when its twin is taken away', () => {
  const frames = reel([
    [1, 'M:a1-b1 M:a2-b2 C:a3-b3'],
    [2, 'M:a2-b2 C:a3-b3 M:d1-e1'],
    [3, 'C:a3-b3 M:d1-e1'],
  ]);
  expect(frames.map(({ pieces }) => pieces.map(({ id }) => id).join())).toEqual([
    '',
    '1,2,3',
    '2,3,1',
    '3,1',
  ]);
});

test('J12: a call shows at its counted time, though the last drops arrived later', () => {
  const call = { seat: 1, time: 80, layout: 'M:a1-b1 C:a2-b2', verdict: 'incomplete' };
  const frames = reel(
    [
      [90, 'M:a1-b1'],
      [100, call.layout],
    ],
    [call, { ...call, seat: 2, time: 5 }],
  );
  expect(shown(frames, 79)).toEqual(['', undefined]);
  for (const time of [80, 95, 200])
    expect(shown(frames, time)).toEqual([call.layout, 'incomplete']);
});

test('a forgiven call shows until the cloth changes', () => {
  const call = { seat: 1, time: 20, layout: 'M:a1-b1', verdict: 'incomplete', forgiven: true };
  const frames = reel(
    [
      [21, call.layout],
      [30, 'M:a2-b2'],
    ],
    [call],
  );
  expect(shown(frames, 29)).toEqual([call.layout, 'incomplete']);
  expect(shown(frames, 30)).toEqual(['M:a2-b2', undefined]);
});
