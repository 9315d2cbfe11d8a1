import { expect, test } from 'vitest';
import { person, sit, WRONG } from '../../test/support/match.js';
import { readListed } from '../cards/listed.js';

test('V2: no view gives a covered colour or the name away until the round ends', () => {
  const card = { ...readListed('.GY./mVGY/..vm', 'medium'), name: 'Fish' };
  const seats = [person(1), person(2, { outlines: true })];
  const table = sit({ seats, deck: Array(5).fill(card) }).race();
  table.send({ type: 'call', seat: 1, layout: WRONG });
  expect(table.view(1).own.wrongCall.coveredWrong).toBe(true);
  expect(table.view(2).own.outlines).toBeNull();
  for (const view of [1, 2, null].map((seat) => table.view(seat))) {
    expect(view.card.pattern).toBe('.GY./?VGY/..??');
    expect(JSON.stringify(view)).not.toMatch(/Fish|MVGY/);
  }
  table.callRight(2);
  table.pass(400);
  expect(table.view(1).result.card).toEqual(card);
});
