import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../test/support/fuzz.js';
import { bot, DECK, person, sit } from '../../test/support/match.js';
import { fold } from './event.js';
import { Game } from './game.js';
import { cardsNeeded } from './setup.js';
import { MAX_STEPS } from './trace.js';

const seat = fc.integer({ min: 1, max: 4 });
const steps = fc.array(
  fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({ pass: fc.constantFrom(1, 150, 400, 3000, 10_000, 16_000, 121_000) }),
    },
    { weight: 4, arbitrary: fc.record({ right: seat, t: fc.double() }) },
    { weight: 2, arbitrary: fc.record({ wrong: seat }) },
    { weight: 1, arbitrary: fc.record({ move: seat }) },
    { weight: 5, arbitrary: fc.record({ type: fc.constant('turn'), seat }) },
    {
      weight: 5,
      arbitrary: fc.record({
        type: fc.constantFrom('give-up', 'skip', 'connect', 'disconnect', 'resume', 'tick'),
        seat,
        host: fc.boolean(),
      }),
    },
    {
      weight: 1,
      arbitrary: fc.record({ type: fc.constantFrom('pause', 'restart', 'remove'), seat }),
    },
    {
      weight: 1,
      arbitrary: fc.record({ type: fc.constantFrom('turn', 'give-up'), seat, round: fc.nat(5) }),
    },
  ),
  { maxLength: 150, size: 'max' },
);
const setups = fc
  .record({
    bots: fc.array(fc.boolean(), { minLength: 1, maxLength: 3 }),
    cardsToWin: fc.integer({ min: 1, max: 3 }),
    allowance: fc.constantFrom(0, 400),
    seed: fc.string(),
    forgive: fc.boolean(),
  })
  .map(({ bots, forgive, ...rest }) => ({
    ...rest,
    seats: [
      person(1, { forgive }),
      ...bots.map((isBot, i) => (isBot ? bot(i + 2, 'fox') : person(i + 2))),
    ],
    // As few cards as are allowed, so that running out would show.
    deck: DECK.slice(0, cardsNeeded(bots.length + 1, rest.cardsToWin)),
  }));

function play(table, step) {
  if (step.pass) table.pass(step.pass);
  else if (step.right) {
    if (table.match.deck.length > 0) table.callRight(step.right, step.t);
  } else if (step.wrong) table.callWrong(step.wrong);
  else if (step.move) table.move(step.move, 'M:a1-b1');
  else table.send({ ...step });
}

test('no commands give one card to two players, lose a card, or make two champions', () => {
  let cardsWon = 0;
  fc.assert(
    fc.property(setups, steps, (setup, script) => {
      const table = sit(setup);
      const all = setup.deck.map((card) => card.pattern).sort();
      for (const step of script) {
        play(table, step);
        const { deck, discards, seats } = table.match;
        const held = [...deck, ...discards, ...seats.flatMap((one) => one.cards)];
        expect(held.map((card) => card.pattern).sort()).toEqual(all);
        expect(table.scores().filter((cards) => cards >= setup.cardsToWin).length).toBeLessThan(2);
      }
      const rounds = table.records.map((record) => record.round);
      expect(rounds).toEqual(rounds.map((_, i) => i + 1));
      expect(fold(JSON.parse(JSON.stringify(table.log)))).toEqual(table.match);
      cardsWon += table.records.filter((record) => record.winner !== null).length;
    }),
    { numRuns: runs(200) },
  );
  expect(cardsWon).toBeGreaterThan(runs(100));
});

test('no commands leave a match looping or stuck', () => {
  fc.assert(
    fc.property(setups, steps, (setup, script) => {
      const table = sit(setup);
      for (const step of script) play(table, step);

      // Left alone, it comes to rest within the round under way and one more.
      const ended = table.records.length;
      table.pass(36_000_000);
      expect(table.game.wait(table.now)).toBeNull();
      expect(table.records.length - ended).toBeLessThanOrEqual(2);

      // And one person who comes back can always play it to its end.
      const { seat } = table.match.seats.find((one) => !one.bot) ?? {};
      table.send({ type: 'resume' });
      table.send({ type: 'connect', seat });
      for (let tries = 0; tries < 20 && !['over', 'lobby'].includes(table.match.phase); tries++) {
        table.send({ type: 'turn', seat });
        table.pass(3000);
        if (table.match.phase === 'racing') table.callRight(seat);
        table.pass(120_000);
        table.send({ type: 'skip', seat });
      }
      expect(['over', 'lobby']).toContain(table.match.phase);
    }),
    { numRuns: runs(200) },
  );
});

test('a game rebuilt from its log carries on alike, bots included', () => {
  const table = sit({ seats: [person(1), bot(2), bot(3)] }).race();
  table.move(1, 'M:a1-b1');
  table.pass(30_000);
  const rebuilt = new Game(table.log, table.game.traces(table.now));
  expect(table.view(1).seats[1].placed).toBeGreaterThan(0);
  expect(rebuilt.view({ seat: 1, host: false }, table.now)).toEqual(table.view(1));
  expect(rebuilt.wait(table.now)).toBe(table.game.wait(table.now));
});

test('a bot does not look at the player’s progress', () => {
  const [idle, busy] = [0, 1].map(() => sit({ seats: [person(1), bot(2, 'fox')] }).race());
  busy.move(1, 'M:a1-b1 M:a2-b2 C:a3-b3 C:a4-b4 Y:a5-b5');
  for (const table of [idle, busy]) table.pass(40_000);
  expect(idle.records[0].traces[2]).toHaveLength(6);
  expect(busy.records[0].traces[2]).toEqual(idle.records[0].traces[2]);
});

test('a trace is capped, and still spans the round and ends on the last layout', () => {
  const table = sit().race();
  for (let i = 0; i <= 1000; i++) {
    table.pass(100);
    table.move(1, i % 2 ? 'M:a1-b1' : 'C:a1-b1');
  }
  const trace = table.game.traces(table.now)[1];
  expect(trace.length).toBeLessThanOrEqual(MAX_STEPS);
  expect(trace.at(-1)).toEqual({ time: 100_100, layout: 'C:a1-b1' });
  expect(trace[0].time).toBeLessThan(70_000);
});

test('traces that a game was given, or gave out, do not change with later moves', () => {
  const table = sit().race();
  table.move(1, 'M:a1-b1');
  const kept = table.game.traces(table.now);
  table.move(1, 'C:a1-b1');
  const rebuilt = new Game(table.log, kept);
  expect(rebuilt.move(1, table.match.round.number, 'Y:a1-b1', table.now)).toBeNull();
  expect(kept[1].map(({ layout }) => layout)).toEqual(['M:a1-b1']);
});
