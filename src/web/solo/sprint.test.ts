import { beforeEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../../test/support/storage.js';
import { SET_NAMES } from '../../rules/kumi.js';
import { readProgress, sprintBest } from '../progress/store.js';
import { aSolution, called } from './run.js';
import { freshSprint, settleSprint, skipped, sprintDeadline } from './sprint.js';

const WRONG = 'M:a1-b1 M:a3-b3 C:a5-b5 C:e1-f1 Y:e3-f3 Y:e5-f5';
const at = (run, clock) => ({ ...run, begun: 1, clock });
const solved = (run, clock) => settleSprint(called(at(run, clock), aSolution(run)));

beforeEach(() => void fakeStorage());
vi.setSystemTime(new Date('2027-03-03T12:00:00Z'));

test.each(SET_NAMES)('%s cards get harder, and share three minutes', (set) => {
  let run = freshSprint(set, 'seed');
  const levels = [];
  for (let i = 0; i < 7; i++) {
    levels.push(run.card.level);
    run = solved(run, 20_000);
  }
  expect(levels.join(' ')).toBe('easy easy medium medium medium hard hard');
  expect(sprintDeadline(run)).toBe(40_000);
  expect(settleSprint(at(run, 39_999)).ended).toBe(false);
  const over = settleSprint(at(run, 40_000));
  expect(over.notes).toMatchObject({ cards: 7, outcome: { best: true, timeUp: true } });
  expect(over.notes.lastSolve.time).toBe(20_000);
  expect(settleSprint(over)).toBe(over);
  expect(sprintBest(set)).toBe(7);
  expect(readProgress().cards).toEqual({});
});

test('a wrong call and a skip each cost ten seconds, which the next card does not give back', () => {
  const wrong = settleSprint(called(at(freshSprint('classic', 'seed'), 5_000), WRONG));
  expect([wrong.ended, sprintDeadline(wrong)]).toEqual([false, 170_000]);
  const next = skipped(wrong);
  expect([next.notes.cards, sprintDeadline(next)]).toEqual([0, 155_000]);
  expect(next.card.pattern).not.toBe(wrong.card.pattern);
});

test('a penalty larger than the time left ends the sprint on the same card', () => {
  const late = at(freshSprint('classic', 'seed'), 175_000);
  for (const run of [skipped(late), called(late, WRONG)].map(settleSprint)) {
    expect(run).toMatchObject({ ended: true, card: late.card });
    expect(run.notes.outcome).toEqual({ best: false, timeUp: true });
  }
});
