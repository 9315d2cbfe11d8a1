import { expect, test } from 'vitest';
import { asRace } from './turns.js';

test('a round of turns is replayed as a race, each from the moment they saw the card', () => {
  const step = (time: number) => ({ time, layout: 'M:a1-b1' });
  const record = {
    calls: [{ seat: 2, time: 5_000 }],
    duration: 75_000,
    traces: { 1: [step(9_000)], 2: [step(72_000)] },
  };
  const turns = [
    { seat: 2, start: null },
    { seat: 2, start: 70_000 },
  ];
  expect(asRace(record, turns)).toMatchObject({
    duration: 9_000,
    traces: { 1: [step(9_000)], 2: [step(2_000)] },
  });
});
