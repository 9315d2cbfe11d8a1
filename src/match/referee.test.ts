import { describe, expect, test } from 'vitest';
import { bot, DECK, person, setupOf, sit, WRONG } from '../../test/support/match.js';
import { dealFrom } from '../cards/deal.js';
import { seededRandom } from '../cards/random.js';
import { builtInDeck } from '../cards/built-in.js';
import { judge, parseLayout } from '../index.js';
import { setupFault } from './game.js';
import { solutionOf } from './match.js';
import { cardsNeeded } from './setup.js';

describe('a match', () => {
  test('R1, J2: two to four players, in seats numbered 1 to 4', () => {
    const fault = (...seats) => setupFault(setupOf({ seats: seats.map((seat) => person(seat)) }));
    expect([fault(1, 2), fault(1, 2, 3, 4), fault(1, 4)]).toEqual([null, null, null]);
    for (const seats of [[1], [1, 2, 3, 4, 5], [1, 1], [2, 3]])
      expect(fault(...seats)).toBe('bad-seats');
  });

  test('R8: the deck is shuffled and face down, and the first player turns over', async () => {
    const [a, b] = await Promise.all(
      ['a', 'b'].map((s) => dealFrom({ set: 'classic', level: 'mixed' }, seededRandom(s))),
    );
    expect(a).not.toEqual(b);
    expect(a).toEqual(expect.arrayContaining(DECK));
    const table = sit({ deck: a, turner: 2 });
    expect(table.view(1).card).toBeNull();
    expect(table.send({ type: 'turn', seat: 1 })).toBe('not-allowed');
    expect(table.race().view(1).card).toEqual(a[0]);
  });

  test('R9: everyone sees the card at once, and builds at once', () => {
    const table = sit().race();
    for (const seat of [1, 2, 3]) {
      expect(table.view(seat).card).toEqual(DECK[0]);
      expect(table.move(seat, 'M:a1-b1')).toBeNull();
    }
  });

  test('R10, R11: a right call takes the card, and the caller turns over the next', () => {
    const table = sit();
    table.win(2);
    expect(table.match).toMatchObject({ phase: 'verdict', turner: 2, result: { winner: 2 } });
    expect(table.match.seats[1].cards).toEqual([DECK[0]]);
    expect(table.race().view(1).card).toEqual(DECK[1]);
  });

  test('R12: a wrong caller is set aside, the others race on, and is back next round', () => {
    const table = sit().race();
    table.callWrong(1);
    expect(table.view(1)).toMatchObject({ phase: 'racing', own: { standing: 'aside' } });
    expect(table.callRight(1)).toBe('already-final');
    table.callRight(3);
    table.pass(400);
    expect(table.scores()).toEqual([0, 0, 1]);
    expect(table.race().view(1).own).toMatchObject({ standing: 'racing', wrongCall: null });
  });

  test('R13: the first to three cards wins', () => {
    const table = sit();
    for (const seat of [1, 2, 2, 1]) table.win(seat);
    expect(table.view(1).champion).toBeNull();
    table.win(2);
    table.pass(3000);
    expect(table.view(1)).toMatchObject({ phase: 'over', champion: 2, result: { winner: 2 } });
    table.send({ type: 'turn', seat: 2 });
    expect(table.match.phase).toBe('over');
  });

  test('J1: a two-tone match takes two-tone Kumi, and no classic twins', async () => {
    const table = sit({ set: 'two-tone', deck: await builtInDeck('two-tone') }).race();
    expect(table.callWrong(1)).toBe('bad-layout');
    table.callRight(1);
    table.pass(400);
    expect(table.scores()).toEqual([1, 0, 0]);
  });

  test('J3: the cloth is cleared for each round', () => {
    const table = sit();
    table.win(1);
    expect(table.race().game.layout(1, table.now)).toBe('');
  });
});

describe('racing', () => {
  test('J7: nothing tells a right layout from a wrong one before the call', () => {
    const [right, wrong] = [sit().race(), sit().race()];
    right.move(1, solutionOf(right.match));
    wrong.move(1, WRONG);
    expect(right.view(1)).toEqual(wrong.view(1));
  });

  test('J8: giving up is final, and the last player in must still build the pattern', () => {
    const table = sit().race();
    for (const seat of [1, 2]) table.send({ type: 'give-up', seat });
    expect(table.callRight(1)).toBe('already-final');
    table.pass(3_600_000);
    expect(table.match.phase).toBe('racing');
    expect(table.scores()).toEqual([0, 0, 0]);
  });

  test('J8: a call for another round is answered, and a resent one changes nothing', () => {
    const table = sit();
    expect(table.callRight(1)).toBe('too-early');
    table.race().callWrong(2);
    const call = { type: 'call', seat: 1, round: 1, layout: solutionOf(table.match) };
    table.send(call);
    const { length } = table.log;
    expect([
      table.send(call),
      table.callWrong(2),
      table.send({ type: 'give-up', seat: 2 }),
    ]).toEqual([null, null, null]);
    expect(table.log).toHaveLength(length);
    table.pass(400);
    expect(table.send({ ...call, seat: 3 })).toBe('too-late');
    expect(table.race().send(call)).toBe('too-late');
    expect(table.send({ ...call, round: 9 })).toBe('too-early');
    expect(table.view(1).own.standing).toBe('racing');
  });

  test('an unreadable layout, or a stranger, is refused and costs nothing', () => {
    const table = sit().race();
    expect(table.send({ type: 'call', seat: 1, layout: 'Q:z9' })).toBe('bad-layout');
    expect(table.move(1, 'M:a1-c1')).toBe('bad-layout');
    expect(table.callRight(4)).toBe('not-seated');
    expect(table.view(1).own.standing).toBe('racing');
  });

  test('J8: when every person is set aside, the bots play out the round within 3 s', () => {
    for (let seed = 0; seed < 30; seed++) {
      const table = sit({ seats: [person(1), bot(2), bot(3), bot(4)], seed: String(seed) }).race();
      table.send({ type: 'give-up', seat: 1 });
      table.pass(3000);
      expect(table.records).toHaveLength(1);
      for (const call of table.records[0].calls) expect(call.hurried).toBe(true);
    }
  });

  test('J8: a bot that beats a person who still races is not hurried', () => {
    const table = sit({ seats: [person(1), person(2), bot(3)] }).race();
    table.send({ type: 'give-up', seat: 1 });
    table.pass(600_000);
    expect(table.match.past[0].calls).toEqual([expect.not.objectContaining({ hurried: true })]);
  });
});

describe('J9: a void round', () => {
  test('when everyone is set aside: a solution shows, the card goes under, the same player turns', () => {
    const table = sit({ turner: 3 }).race();
    table.callWrong(1);
    for (const seat of [2, 3]) table.send({ type: 'give-up', seat });
    const { result, deck, turner } = table.match;
    expect(result).toMatchObject({ winner: null, reason: 'all-aside' });
    expect(judge(DECK[0].pattern, parseLayout(result.solution)).verdict).toBe('correct');
    expect([deck.at(-1), turner, table.scores()]).toEqual([DECK[0], 3, [0, 0, 0]]);
  });

  test('when all who still race have been disconnected for 15 s', () => {
    const table = sit().race();
    table.callWrong(1);
    table.send({ type: 'disconnect', seat: 2 });
    table.pass(60_000);
    table.send({ type: 'disconnect', seat: 3 });
    table.pass(14_000);
    table.send({ type: 'connect', seat: 3 });
    table.send({ type: 'disconnect', seat: 3 });
    table.pass(14_999);
    expect(table.match.phase).toBe('racing');
    table.pass(1);
    expect(table.match.result.reason).toBe('disconnected');
  });

  test.each([{ seat: 1, host: true }, { seat: 2 }])('when %o skips after two minutes', (who) => {
    const table = sit().race();
    table.callWrong(2);
    table.pass(119_999);
    expect(table.send({ type: 'skip', ...who })).toBe('too-early');
    table.pass(1);
    expect(table.send({ type: 'skip', seat: 3 })).toBe('not-allowed');
    table.send({ type: 'skip', ...who });
    expect(table.match.result.reason).toBe('skipped');
  });

  test('a held right call beats a skip, and stands if the caller disconnects', () => {
    const table = sit().race();
    table.pass(130_000);
    table.callRight(2);
    for (const seat of [2, 3]) table.send({ type: 'disconnect', seat });
    expect(table.send({ type: 'skip', seat: 1, host: true })).toBe('too-late');
    table.pass(400);
    expect(table.scores()).toEqual([0, 1, 0]);
  });

  test('a restart beats even a held call', () => {
    const table = sit().race();
    table.callRight(2);
    table.now += 60_000;
    table.send({ type: 'restart' });
    expect(table.match.result).toMatchObject({ winner: null, reason: 'restart' });
    expect(table.view(1).seats.map((seat) => seat.connected)).toEqual([false, false, false]);
  });
});

describe('J10: turning over', () => {
  test('starts a 3 s countdown', () => {
    const table = sit();
    table.send({ type: 'turn', seat: 1 });
    table.pass(2999);
    expect(table.view(1)).toMatchObject({ phase: 'countdown', card: null });
    table.pass(1);
    expect(table.view(1)).toMatchObject({ phase: 'racing', clock: 0 });
  });

  test('any seated person may after 10 s', () => {
    const table = sit();
    table.pass(9999);
    expect(table.view(2).own.turnWait).toBe(1);
    expect(table.send({ type: 'turn', seat: 2 })).toBe('not-allowed');
    table.pass(1);
    expect(table.send({ type: 'turn', seat: 2 })).toBeNull();
    expect(table.match.phase).toBe('countdown');
  });

  test('a bot turns by itself only if a person is connected and acted in the last round', () => {
    const roundsAfter = (act) => {
      const table = sit({ seats: [person(1), bot(2, 'falcon')], cardsToWin: 9 }).race();
      while (table.match.round.number === 1 || table.match.phase !== 'racing') {
        if (table.match.phase === 'racing' && table.view(1).seats[1].aside)
          throw new Error('the bot slipped');
        table.pass(100);
      }
      act(table);
      table.pass(600_000);
      return table.match.round.number;
    };
    expect(roundsAfter(() => {})).toBe(3);
    expect(roundsAfter((table) => table.move(1, 'M:a1-b1'))).toBe(4);
    expect(
      roundsAfter((table) => {
        table.move(1, 'M:a1-b1');
        table.send({ type: 'disconnect', seat: 1 });
      }),
    ).toBe(3);
  });

  test('a match needs seats × (cards to win − 1) + 1 cards', () => {
    expect(cardsNeeded(4, 3)).toBe(9);
    expect(() => sit({ deck: DECK.slice(0, 6) })).toThrow('too-few-cards');
    const table = sit({ deck: DECK.slice(0, 7) });
    for (const seat of [1, 2, 3, 1, 2, 3, 3]) table.win(seat);
    expect(table.view(1)).toMatchObject({ champion: 3, deck: 0 });
  });

  test('a removed player’s cards leave the match, and with one seat left it returns to the lobby', () => {
    const table = sit();
    table.win(3);
    table.send({ type: 'remove', seat: 3 });
    expect(table.match).toMatchObject({ turner: 1, discards: [DECK[0]], deck: DECK.slice(1) });
    table.race().send({ type: 'remove', seat: 1 });
    expect(table.view(2)).toMatchObject({ phase: 'lobby', card: null });
  });

  test('pausing hides the card and stops the round clock', () => {
    const table = sit().race();
    table.pass(1000);
    table.send({ type: 'pause' });
    table.pass(500_000);
    expect(table.view(1)).toMatchObject({ paused: true, card: null, clock: 1000 });
    expect(table.callRight(1)).toBe('paused');
    table.send({ type: 'resume' });
    table.pass(500);
    expect(table.view(1)).toMatchObject({ card: DECK[0], clock: 1500 });
  });

  test('a clock that steps back neither runs the round backwards nor makes it jump', () => {
    const table = sit().race();
    table.pass(1000);
    table.callWrong(2);
    table.now -= 700;
    table.callWrong(3);
    table.now += 700;
    expect(table.view(1).clock).toBe(1000);
  });
});

describe('J11: what others see', () => {
  test('how many Kumi are down but not where, and of a wrong call only that it set the caller aside', () => {
    const table = sit().race();
    table.move(3, 'M:f5-f6 C:f5-f6');
    table.callWrong(2);
    expect(table.view(2).own.wrongCall).toMatchObject({ verdict: 'wrong-shape', layout: WRONG });
    for (const viewer of [1, null]) {
      const view = table.view(viewer);
      expect(view.seats).toMatchObject([{ placed: 0 }, { placed: 6, aside: true }, { placed: 2 }]);
      const secrets = [
        'M:',
        'wrong-shape',
        'seed',
        ...DECK.slice(1).map((card) => `"${card.pattern}"`),
      ];
      for (const secret of secrets) expect(JSON.stringify(view)).not.toContain(secret);
    }
  });

  test('at the end, every called layout with its verdict, and every trace', () => {
    const table = sit().race();
    table.pass(700);
    table.move(3, 'M:f5-f6');
    table.callWrong(2);
    table.callRight(1);
    table.pass(400);
    expect(table.view(3).result.calls).toMatchObject([
      { seat: 2, layout: WRONG },
      { verdict: 'correct' },
    ]);
    expect(table.records[0].traces[3]).toEqual([{ time: 700, layout: 'M:f5-f6' }]);
  });
});

describe('handicaps', () => {
  const sitWith = (handicap) => sit({ seats: [person(1, handicap), person(2)] }).race();

  test('outlines go to that seat alone', () => {
    const table = sitWith({ outlines: true });
    expect(table.view(1).own.outlines).toBe(solutionOf(table.match));
    expect(table.view(2)).toMatchObject({
      own: { outlines: null },
      seats: [{ handicap: { outlines: true } }, {}],
    });
  });

  test('one wrong call is forgiven each round, and resending it is no second one', () => {
    const table = sitWith({ forgive: true });
    for (let round = 0; round < 2; round++) {
      table.callWrong(1);
      table.callWrong(1);
      expect(table.view(1).own).toMatchObject({
        standing: 'racing',
        wrongCall: { forgiven: true },
      });
      table.send({ type: 'call', seat: 1, layout: 'M:a1-b1' });
      expect(table.view(1).own.standing).toBe('aside');
      table.callRight(2);
      table.race();
    }
  });

  test('a locked cloth takes no move or call until its time', () => {
    const table = sitWith({ lock: 10 });
    table.pass(9999);
    expect([table.move(1, 'M:a1-b1'), table.callRight(1), table.move(2, 'M:a1-b1')]).toEqual([
      'locked',
      'locked',
      null,
    ]);
    table.pass(1);
    expect(table.callRight(1)).toBeNull();
  });

  test('a bot can have none', () => {
    const seats = [person(1), { ...bot(2), handicap: { lock: 10 } }];
    expect(setupFault(setupOf({ seats }))).toBe('handicapped-bot');
  });
});
