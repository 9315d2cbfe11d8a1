import { builtInDeck } from '../../src/cards/built-in.js';
import { Game, startEvent } from '../../src/match/game.js';
import { solutionOf } from '../../src/match/match.js';

export const DECK = await builtInDeck('classic');

/** Six Kumi that show no built-in card. */
export const WRONG = 'M:a1-b1 C:a1-b1 Y:d1-e1 M:a3-a4 C:c3-d3 Y:e4-e5';

export const person = (seat, handicap = {}) => ({ seat, bot: null, handicap });
export const bot = (seat, level = 'snail') => ({ seat, bot: level, handicap: {} });

export function setupOf(change = {}) {
  const seats = [person(1), person(2), person(3)];
  const rules = { cardsToWin: 3, turner: 1, firstRound: 1, allowance: 400 };
  return { ...rules, set: 'classic', seats, deck: DECK, seed: 'seed', ...change };
}

/** A game driven as a table drives it, on a clock that moves only by `pass`. */
export function sit(change = {}) {
  const log = [startEvent(setupOf(change), 1000)];
  const game = new Game(log);
  const run = (command) => {
    const { events, refusal } = game.decide(command, table.now);
    const record = game.commit(events);
    if (record) table.records.push(record);
    log.push(...events);
    return refusal;
  };
  const catchUp = () => {
    for (let due, count = 0; (due = game.due(table.now)); run(due)) {
      if (++count > 50) throw new Error(`the game loops on ${JSON.stringify(due)}`);
    }
  };
  const table = {
    game,
    log,
    records: [],
    now: 1000,
    get match() {
      return game.match;
    },
    send(command) {
      const refusal = run({ round: game.match.round.number, ...command });
      catchUp();
      return refusal;
    },
    move(seat, layout) {
      const refusal = game.move(seat, game.match.round.number, layout, table.now);
      catchUp();
      return refusal;
    },
    pass(ms) {
      const end = table.now + ms;
      for (let wait; (wait = game.wait(table.now)) !== null && table.now + wait <= end; catchUp()) {
        table.now += Math.ceil(wait);
      }
      table.now = Math.max(end, table.now);
    },
    /** Turns over the next card, and waits for it to show. */
    race() {
      if (game.match.phase === 'verdict') table.pass(2400);
      table.send({ type: 'turn', seat: game.match.turner });
      table.pass(3000);
      return table;
    },
    callRight: (seat, t?) => table.send({ type: 'call', seat, layout: solutionOf(game.match), t }),
    callWrong: (seat) => table.send({ type: 'call', seat, layout: WRONG }),
    win(seat) {
      table.race().pass(5000);
      table.callRight(seat);
      table.pass(game.match.allowance);
    },
    view: (seat, host = false) => game.view({ seat, host }, table.now),
    scores: () => game.match.seats.map(({ cards }) => cards.length),
  };
  return table;
}
