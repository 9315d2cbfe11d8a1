import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { attempt, sampleReport } from '../../../test/support/report.js';
import { changesSince } from '../../reports/update.js';
import { completeReport, COPY_WAITS, ReportCopy } from './copy.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const [built, absent] = [attempt('correct', 5_000), attempt('absent')];
const party = (cards, ...names) =>
  sampleReport(...names.map((name) => ({ name, attempts: Array(cards).fill(built) })));

function setUp(report, stored = undefined) {
  const world = { report, stored, sent: [], writes: 0, down: false, disk: 'kept' };
  const services = {
    async fetch(held) {
      if (world.down) throw new Error('unreachable');
      const { cards, players } = world.report;
      const changes = changesSince(held, world.report);
      const attempts = Object.fromEntries(
        players.map((one) => [one.seat, one.attempts[changes.next]]),
      );
      const card = cards[changes.next] ? { ...cards[changes.next], attempts } : null;
      world.sent.push({ ...changes, card });
      return world.sent.at(-1);
    },
    load: async () => world.stored,
    async keep(report) {
      world.writes++;
      if (world.disk === 'full') throw new Error('full');
      if (world.disk === 'kept') world.stored = report;
      return world.disk;
    },
  };
  const copy = new ReportCopy(services);
  let renames = 0;
  const show = (report, wait = 0) => {
    world.report = report;
    copy.see({ played: report.cards.length, renames: ++renames });
    return vi.advanceTimersByTimeAsync(wait);
  };
  return { world, services, copy, show };
}

test('each card and each name is fetched once, through latecomers and leavers', async () => {
  const { world, show } = setUp(null);
  await show(party(1, 'Ann', 'Bo'));
  await show(party(2, 'Ann', 'Bo'));
  const last = sampleReport(
    { name: 'Ann', attempts: [built, built, built] },
    { seat: 3, name: 'Cy', attempts: [absent, absent, built] },
  );
  await show(last);
  expect(world.stored).toEqual(last);
  expect(world.sent.map(({ next, changed }) => [next, changed.map(({ name }) => name)])).toEqual([
    [0, ['Ann', 'Bo']],
    [1, []],
    [2, ['Cy']],
  ]);
});

test('a storm of renames costs one small answer a second, and the last name is kept', async () => {
  const { world, show } = setUp(null);
  await show(party(3, 'Ann', 'Bo'));
  world.sent = [];
  for (let i = 1; i <= 100; i++)
    await show(party(3, 'Ann', `Bo ${i}`), COPY_WAITS.betweenRenames / 25);
  await vi.runAllTimersAsync();
  expect(world.sent).toMatchObject(Array(4).fill({ card: null, changed: [{ seat: 2 }] }));
  expect(world.stored).toEqual(party(3, 'Ann', 'Bo 100'));
});

test('a reload goes on from what is stored, and another party or a backup replaces what differs', async () => {
  const { world, copy, show } = setUp(null, party(2, 'Ann'));
  await show(party(3, 'Ann'));
  expect(world.sent).toMatchObject([{ next: 2, changed: [] }]);
  for (const report of [party(1, 'Ann'), { ...party(2, 'Di'), id: 'next' }]) {
    await show(report);
    expect(copy.state.value).toEqual({ report });
  }
});

test('it tries again after a failure until it is paused, and stores only a whole report', async () => {
  const { world, copy, show } = setUp(null);
  world.down = true;
  await show(party(3, 'Ann'));
  expect(copy.state.value).toEqual({ fault: 'notFetched' });
  world.down = false;
  await vi.advanceTimersByTimeAsync(COPY_WAITS.retry);
  expect([copy.state.value, world.writes]).toEqual([{ report: party(3, 'Ann') }, 1]);
  world.down = true;
  await show(party(4, 'Ann'));
  copy.pause();
  expect(vi.getTimerCount()).toBe(0);
});

test('a report that cannot be stored is still offered, and one that was deleted is not', async () => {
  const { world, copy, show } = setUp(null);
  world.disk = 'full';
  await show(party(1, 'Ann'));
  expect(copy.state.value).toEqual({ report: party(1, 'Ann'), fault: 'notKept' });
  world.disk = 'deleted';
  copy.noteDeletion('party');
  expect(copy.state.value).toEqual({ deleted: true });
  expect(await copy.sync()).toEqual({ deleted: true });
});

test('a removal reaches the copy, though no name has changed', async () => {
  const { world, copy } = setUp(party(1, 'Ann'));
  copy.see({ played: 1, renames: 0, seats: '1' });
  await vi.runAllTimersAsync();
  world.report = sampleReport({ name: 'Ann', removed: true, attempts: [built] });
  copy.see({ played: 1, renames: 0, seats: '' });
  await vi.runAllTimersAsync();
  expect(world.stored).toEqual(world.report);
});

test('a stored report is completed from its own party only, and not once it is deleted', async () => {
  const { world, services } = setUp({ ...party(3, 'Di'), id: 'next' }, party(2, 'Ann'));
  await completeReport('party', services);
  expect([world.stored, world.writes]).toEqual([party(2, 'Ann'), 0]);
  world.report = party(4, 'Anna');
  await completeReport('party', services);
  expect(world.stored).toEqual(party(4, 'Anna'));
  world.disk = 'deleted';
  expect(await completeReport('party', services)).toEqual({ deleted: true });
  expect(vi.getTimerCount()).toBe(0);
});
