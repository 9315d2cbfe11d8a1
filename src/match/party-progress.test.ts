import { expect, test } from 'vitest';
import { person } from '../../test/support/match.js';
import { HOST, party, people } from '../../test/support/party-match.js';
import { solutionOf } from './match.js';
import { hostViewRowsOf, tallyOf } from './party-progress.js';

test("the host's view keeps the last card's rows, and gives a latecomer time", () => {
  const table = party(people(2));
  const rows = () => hostViewRowsOf(table.match, table.game.traces(table.now), table.now);
  table.card();
  table.callRight(1);
  table.pass(30_000);
  table.send({ type: 'join', setup: person(3) });
  table.pass(19_999);
  expect(rows().map(({ stuck }) => stuck)).toEqual([null, 'idle', null]);
  table.send({ type: 'give-up', seat: 2 });
  table.send({ type: 'skip', ...HOST });
  table.pass(10_000);
  expect(rows().map(({ standing }) => standing)).toEqual(['built', 'gave-up', 'building']);
});

test('P4, P6: no view tells who else called wrong, gave up, is last or has a handicap', () => {
  const table = party([person(1, { outlines: true }), ...people(6).slice(1)]);
  table.card();
  table.callWrong(1);
  table.send({ type: 'give-up', seat: 2 });
  table.callWrong(3);
  table.pass(5_000);
  table.callRight(3);
  table.pass(400);
  expect(tallyOf(table.match)).toMatchObject({ building: 4, finished: [3] });
  table.callRight(4);
  expect(tallyOf(table.match)).toMatchObject({ building: 3, built: 2, finished: null });
  const secrets = /outlines":true|aside":true|wrong-|waiting|attendance/;
  expect(JSON.stringify([table.view(null), table.view(5)])).not.toMatch(secrets);
  table.send({ type: 'skip', ...HOST });
  expect(JSON.stringify([table.view(null), table.view(5)])).not.toMatch(secrets);
  expect(table.view(1).result.calls.map(({ seat }) => seat)).toEqual([3, 1]);
});

test('the host is told who seems stuck, and why', () => {
  const table = party([...people(4), person(5, { lock: 20 })]);
  const words = () => solutionOf(table.match).split(' ');
  table.card();
  table.callWrong(2);
  table.pass(20_000);
  table.send({ type: 'call', seat: 2, layout: words()[0] });
  for (let i = 0; i < 30; i++) table.move(3, words()[i % 2]);
  table.move(4, words()[0]);
  const reasons = hostViewRowsOf(table.match, table.game.traces(table.now), table.now).map(
    ({ stuck }) => stuck,
  );
  expect(reasons).toEqual(['idle', 'wrong-calls', 'many-moves', null, null]);
});
