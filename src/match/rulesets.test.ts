import { afterEach, describe, expect, test, vi } from 'vitest';
import { bot, DECK, person, sit, WRONG } from '../../test/support/match.js';
import { fold } from './event.js';
import { solutionOf } from './match.js';
import { race } from './race.ruleset.js';
import { cardsBuilt, sprintCard, timeLeft } from './sprint.ruleset.js';

const OTHER_WRONG = WRONG.replace('e4-e5', 'f4-f5');

describe('waiting for everyone', () => {
  function won(change = {}) {
    const table = sit({ waitForAll: true, ...change }).race();
    table.pass(5000);
    table.callRight(1);
    return table;
  }

  test('names the winner only after the hold, and times a slower right call', () => {
    const table = won();
    expect(table.view(2).waiting).toBeUndefined();
    table.pass(400);
    expect(table.view(2).waiting).toEqual({ winner: 1, time: 5000, seats: [2, 3], wait: 59_600 });
    table.pass(6600);
    table.callRight(2);
    expect(table.view(1).waiting.seats).toEqual([3]);
    table.send({ type: 'give-up', seat: 3 });
    expect(table.match.result.calls.map(({ time }) => time)).toEqual([5000, 12_000]);
    expect(table.scores()).toEqual([1, 0, 0]);
  });

  test('lasts a minute at most', () => {
    const table = won();
    table.pass(59_999);
    expect(table.match.phase).toBe('racing');
    table.pass(1);
    expect(table.scores()).toEqual([1, 0, 0]);
  });

  test('waits out a reload, but for no bot, and for nobody who has gone', () => {
    const table = won({ seats: [person(1), bot(2), person(3)] });
    table.send({ type: 'disconnect', seat: 3 });
    table.pass(4_999);
    expect(table.view(1).waiting.seats).toEqual([3]);
    table.send({ type: 'connect', seat: 3 });
    table.pass(10_000);
    table.send({ type: 'disconnect', seat: 3 });
    table.pass(4_999);
    expect(table.scores()).toEqual([0, 0, 0]);
    table.pass(1);
    expect(table.scores()).toEqual([1, 0, 0]);
  });

  test("a winner who leaves is still the round's winner", () => {
    const table = won();
    table.pass(400);
    table.callRight(2);
    table.send({ type: 'remove', seat: 1 });
    expect([table.match.result.winner, table.scores()]).toEqual([1, [0, 0]]);
  });

  test('the last rival cannot take a held winning call with them', () => {
    const table = won({ seats: [person(1), person(2)], cardsToWin: 1 });
    table.send({ type: 'remove', seat: 2 });
    expect(table.view(1).champion).toBe(1);
  });

  test('an announced winner keeps the card through a restart', () => {
    const table = won();
    table.pass(400);
    table.send({ type: 'restart' });
    expect(table.scores()).toEqual([1, 0, 0]);
  });
});

describe('taking turns', () => {
  const seats = [person(1), person(2, { lock: 10 }), person(3)];
  const begin = () => sit({ way: 'turns', allowance: 0, seats }).race();
  function turnOver(table, seat) {
    expect(table.view(seat)).toMatchObject({ phase: 'turning', card: null });
    expect(table.send({ type: 'turn', seat })).toBeNull();
    expect(table.view(seat)).toMatchObject({ phase: 'countdown', card: null });
    expect(table.callRight(seat)).toBe('too-early');
    table.pass(3000);
  }

  test('each seat is timed, locked and traced from its own reveal', () => {
    const table = begin();
    expect(table.send({ type: 'turn', seat: 2 })).toBe('not-allowed');
    table.pass(20_000);
    table.callRight(1);
    table.pass(60_000);
    turnOver(table, 2);
    expect(table.callRight(2)).toBe('locked');
    table.pass(11_000);
    table.callRight(2, 0);
    turnOver(table, 3);
    table.send({ type: 'give-up', seat: 3 });
    const [{ winner, calls, duration, traces }] = table.records;
    expect([winner, duration, traces[2][0].time]).toEqual([2, 20_000, 11_000]);
    expect(calls.map(({ time }) => time)).toEqual([20_000, 11_000]);
    expect(fold(JSON.parse(JSON.stringify(table.log)))).toEqual(table.match);

    table.pass(2400);
    table.send({ type: 'pass' });
    expect(table.view(2)).toMatchObject({ result: null, own: { turnWait: 0 } });
  });

  test('a wrong caller keeps the device until they pass it', () => {
    const table = begin();
    expect(table.send({ type: 'pass' })).toBe('too-early');
    table.callWrong(1);
    expect(table.send({ type: 'turn', seat: 2 })).toBe('not-allowed');
    table.send({ type: 'pass' });
    turnOver(table, 2);
  });
});

describe('a ruleset may', () => {
  afterEach(() => vi.restoreAllMocks());

  test('seat a latecomer, which the rulebook does not', () => {
    const table = sit().race();
    const join = { type: 'join', setup: person(4) };
    expect(table.send(join)).toBe('not-allowed');
    vi.spyOn(race, 'overrule').mockImplementation((_, { type, setup }) =>
      type === 'join' ? [{ type: 'joined', setup }] : null,
    );
    table.send(join);
    table.callRight(4);
    table.pass(400);
    expect(table.scores()).toEqual([0, 0, 0, 1]);
  });

  test('know who has been idle', () => {
    vi.spyOn(race, 'notesEveryMover', 'get').mockReturnValue(true);
    const table = sit();
    for (let round = 0; round < 2; round++) {
      table.race().move(2, 'M:a1-b1');
      table.callRight(1);
      table.pass(400);
    }
    expect(table.match.seats.map(({ idleRounds }) => idleRounds)).toEqual([0, 0, 2]);
  });
});

describe('alone', () => {
  const alone = (way, change = {}) =>
    sit({ way, allowance: 0, seats: [person(1)], deck: DECK.slice(0, 1), ...change }).race();

  test('every wrong call is answered, and none ends the try', () => {
    const table = alone('solo');
    for (const layout of [WRONG, OTHER_WRONG, WRONG]) {
      table.send({ type: 'call', seat: 1, layout });
      expect(table.view(1).own).toMatchObject({ standing: 'racing', wrongCall: { layout } });
    }
    table.callRight(1);
    table.pass(2400);
    expect(table.view(1)).toMatchObject({ phase: 'over', result: { calls: [{ seat: 1 }] } });
    expect(table.records[0].calls).toHaveLength(4);
  });

  test.each([
    [8999, 1],
    [9000, 2],
    [30_000, 2],
  ])('a call at %i ms against a ghost of 9 s gives seat %i the card', (time, winner) => {
    const call = { time: 9000, layout: solutionOf(sit().match) };
    const table = alone('ghost', { seats: [person(1), person(2)], ghost: { trace: [call], call } });
    table.pass(time);
    expect(table.callRight(1)).toBeNull();
    expect(table.records).toMatchObject([{ winner, traces: { 2: [call] } }]);
  });

  test.each(['classic', 'two-tone'])('%s sprint cards get harder, and share 3 minutes', (set) => {
    const table = alone('sprint', { set, deck: [sprintCard(set, 0, 'seed')] });
    for (let i = 0; i < 7; i++) {
      table.pass(20_000);
      table.callRight(1);
    }
    const levels = table.records.map(({ card }) => card.level);
    expect(levels.join(' ')).toBe('easy easy medium medium medium hard hard');
    table.pass(39_999);
    expect(table.match.phase).toBe('racing');
    table.pass(1);
    expect([table.match.phase, cardsBuilt(table.match)]).toEqual(['over', 7]);
  });

  test('a sprint charges 10 s for a wrong call or a skip, even its last', () => {
    const table = alone('sprint');
    table.pass(5000);
    table.callWrong(1);
    table.send({ type: 'skip', seat: 1 });
    expect(timeLeft(table.match, table.now)).toBe(155_000);
    table.pass(150_000);
    table.send({ type: 'skip', seat: 1 });
    expect([table.match.phase, table.records.length]).toEqual(['over', 2]);
  });
});
