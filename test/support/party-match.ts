import { person, sit } from './match.js';

export const HOST = { seat: 0, host: true };
export const people = (count) => Array.from({ length: count }, (_, i) => person(i + 1));

/** A party on a clock that the test moves. */
export function party(seats, rules = {}) {
  const all = { cards: 3, timeLimit: 90, autoTurn: false, scoring: 'race', ...rules };
  const table = sit({ way: 'party', seats, party: all });
  const card = () => {
    if (table.match.phase === 'verdict') table.pass(2_400);
    table.send({ type: 'turn', ...HOST });
    table.pass(3_000);
  };
  return Object.assign(table, {
    card,
    points: () => table.match.seats.map(({ seat }) => table.view(seat).own.points),
    /** These seats build the card, a second apart, and the host ends the round. */
    play(...builders) {
      card();
      for (const seat of builders) {
        table.pass(1_000);
        table.callRight(seat);
      }
      table.send({ type: 'skip', ...HOST });
    },
  });
}
