import { expect, test } from 'vitest';
import { playedBy } from '../../reports/played.js';
import { parsePattern } from '../../rules/pattern.js';
import { frameAt, reelOf } from '../play/replay/reel.js';
import { recordsOf } from './records.js';

const RIGHT = 'M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-e4 Y:d3-e3';
const WRONG = 'M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 Y:d4-e4 M:d3-e3';
const card = { name: null, pattern: parsePattern('.GY./MVGY/..VM'), level: 'easy' };
const report = { set: 'classic', cards: [1, 2].map(() => ({ card, duration: 60_000 })) };
const attempts = [
  {
    result: 'correct',
    time: 9_000,
    wrongCalls: [{ verdict: 'wrong-colours', layout: WRONG, time: 3_000 }],
    trace: [
      { time: 2_000, layout: WRONG },
      { time: 8_000, layout: RIGHT },
    ],
  },
  { result: 'absent', time: null, wrongCalls: [], trace: [] },
];

test('a replay marks a wrong call’s cells, goes on to the right call, and ends there', () => {
  const [built, missed] = recordsOf(playedBy(report, { attempts }), 7);
  const reel = reelOf(built, 7, 'classic');
  expect(frameAt(reel, 3_000).call.cells).toEqual(['d3', 'e3', 'd4', 'e4']);
  expect(frameAt(reel, 9_000).call).toMatchObject({ verdict: 'correct', layout: RIGHT });
  expect([built.duration, missed.duration]).toEqual([9_000, 60_000]);
  expect(missed.calls).toEqual([]);
});
