import { describe, expect, test } from 'vitest';
import { bot, person, sit } from '../../test/support/match.js';
import { countedTime } from './timing.js';

describe('J12: who was first', () => {
  test.each([
    [4800, 4800],
    [4600, 4600],
    [0, 4600],
    [-1, 4600],
    [9000, 5000],
    [undefined, 5000],
    [NaN, 5000],
    [-Infinity, 5000],
    ['4700', 5000],
  ])('a reported time of %o, arriving at 5000, counts as %i', (t, counted) => {
    expect(countedTime(t, 5000, 400)).toBe(counted);
  });

  test('a later arrival with the lower time wins, and the verdict shows both times', () => {
    const table = sit().race();
    table.pass(5000);
    table.callRight(1, 5000);
    table.pass(250);
    table.callRight(2, 4950);
    table.pass(99);
    expect(table.match.phase).toBe('racing');
    table.pass(1);
    expect(table.view(3).result).toMatchObject({
      winner: 2,
      calls: [{ time: 5000 }, { time: 4950 }],
    });
  });

  test('a held call is secret', () => {
    const [held, quiet] = [sit().race(), sit().race()];
    held.callRight(1);
    quiet.move(1, held.game.layout(1, held.now));
    expect(held.view(2)).toEqual(quiet.view(2));
    expect(held.view(1).own.standing).toBe('called');
  });

  test('a liar gains at most the allowance', () => {
    const table = sit().race();
    table.pass(5000);
    table.callRight(1, 5000);
    table.pass(400);
    expect(
      table.send({ type: 'call', seat: 2, layout: table.records[0].calls[0].layout, t: 1 }),
    ).toBe('too-late');
    expect(table.scores()).toEqual([1, 0, 0]);
  });

  test('the hold ends when no other player is racing', () => {
    const table = sit().race();
    table.callWrong(3);
    table.callRight(1);
    expect(table.match.phase).toBe('racing');
    table.send({ type: 'give-up', seat: 2 });
    expect(table.match.result.winner).toBe(1);
  });

  test('on one device the verdict is at once', () => {
    const table = sit({ allowance: 0 }).race();
    table.pass(5000);
    table.callRight(2, 1);
    expect(table.match.result).toMatchObject({ winner: 2, calls: [{ time: 5000 }] });
  });

  test('bots go through the same referee', () => {
    const seats = [person(1), bot(2, 'falcon')];
    const alone = sit({ seats }).race();
    alone.pass(60_000);
    const [{ time }] = alone.records[0].calls;
    const table = sit({ seats }).race();
    table.pass(time + 200);
    table.callRight(1, time - 1);
    expect(table.match.result).toMatchObject({
      winner: 1,
      calls: [{ seat: 2, verdict: 'correct' }, { seat: 1 }],
    });
  });

  test.each([0, 400])('a tie on two cards each gives one winner (allowance %i)', (allowance) => {
    const table = sit({ allowance });
    for (const seat of [1, 2, 1, 2]) table.win(seat);
    table.race().pass(5000);
    table.callRight(2, 5000);
    table.send({ type: 'call', seat: 1, layout: table.game.layout(2, table.now), t: 5000 });
    table.pass(5000);
    expect(table.scores()).toEqual([2, 3, 0]);
    for (const seat of [1, 2, 3, null])
      expect(table.view(seat)).toMatchObject({ phase: 'over', champion: 2 });
  });
});
