import { expect, test } from 'vitest';
import { planFor, stepUp } from './plan.js';

test('each win offers one thing harder, until there is nothing left', () => {
  const ladder = [];
  let choices = { bots: 1, botLevel: 'snail', set: 'classic', level: 'easy', handicap: {} };
  while ((choices = stepUp(planFor(choices))))
    ladder.push(`${choices.bots} ${choices.botLevel} ${choices.level}`);
  expect(ladder).toEqual([
    '1 rabbit easy',
    '1 rabbit medium',
    '1 fox medium',
    '1 fox hard',
    '1 falcon hard',
    '2 falcon hard',
    '3 falcon hard',
  ]);
});
