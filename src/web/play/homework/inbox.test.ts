import { beforeEach, expect, test, vi } from 'vitest';
import { fakePage } from '../../../../test/support/local-game.js';
import {
  assignment,
  fakeServer,
  inboxOf,
  lost,
  openPupil,
} from '../../../../test/support/pupil.js';

const ARRIVED = { result: 'correct', late: false };
const pass = (time = 0) => vi.advanceTimersByTimeAsync(time);
let page, server, tab;

beforeEach(async () => {
  [page, server, tab] = [fakePage(), fakeServer(), await openPupil()];
  tab.enrol();
});

test('K4: what is due soonest comes first, and cards done elsewhere are skipped', () => {
  const due = (at) => ({ due: { date: '2027-01-08', at } });
  const homework = [
    assignment('finished', { ...due(1), done: [ARRIVED, ARRIVED, ARRIVED] }),
    assignment('undated'),
    assignment('later', due(9)),
    assignment('soon', { ...due(5), done: [ARRIVED, null, ARRIVED] }),
  ];
  tab.keepInbox('first', inboxOf(1, homework));
  const { work, toDo } = tab.schoolbagOf('first');
  expect(work.map(({ id }) => id)).toEqual(['soon', 'later', 'undated', 'finished']);
  expect(toDo).toHaveLength(7);
  expect(toDo[0]).toMatchObject({ homework: 'soon', index: 1 });
});

test('K5: a slow inbox does not undo a result that overtook it, but a later one is believed', async () => {
  server.answer = ({ name }) =>
    name === 'inbox' ? new Promise((done) => setTimeout(done, 500, inboxOf())) : ARRIVED;
  void tab.refresh('first');
  tab.finish(0);
  await pass(500);
  expect(tab.states()[0]).toBe('arrived');
  // As after a server was restored from a backup.
  void tab.refresh('first');
  await pass(500);
  expect(tab.states()[0]).toBe('to-do');
});

test('K6: home looks every few seconds while it is seen, stores nothing anew, and backs off', async () => {
  server.answer = () => ({ ...inboxOf(), party: 'BCDFGHJK' });
  const looks = async (time) => (server.heard.splice(0), await pass(time), server.heard.length);
  const write = vi.spyOn(page.disk.items, 'set');
  const stop = tab.keepLooking('first');
  expect(await looks(60_000)).toSatisfy((count) => count >= 8 && count <= 12);
  expect(tab.parties.value).toEqual({ c1: 'BCDFGHJK' });
  expect(write).not.toHaveBeenCalled();
  page.hide(true);
  expect(await looks(60_000)).toBe(0);
  server.answer = lost;
  page.hide(false);
  expect(await looks(60_000)).toBe(2);
  expect(tab.parties.value).toEqual({ c1: null });
  expect(tab.states()).toHaveLength(3);
  stop();
  page.window.dispatchEvent(new Event('online'));
  expect(await looks(600_000)).toBe(0);
});

test('a server with no classes is noted, and takes nothing away', async () => {
  server.answer = () => ({ reason: 'not-allowed' });
  await tab.refresh('first');
  expect(tab.noClasses.value).toBe('not-allowed');
  expect(tab.states()).toHaveLength(3);
});

test('K8: an erased pass offers nothing, and once dropped leaves nothing', async () => {
  server.answer = lost;
  tab.finish(0);
  tab.slot('homework.try.c1.h1.1', 2).write({});
  server.answer = () => ({ reason: 'pass-erased' });
  await tab.refresh('first');
  expect(tab.schoolbagOf('first')).toMatchObject({ passes: [{ ended: 'pass-erased' }], work: [] });
  tab.dropPass('first', 'c1');
  expect([...page.disk.items.keys()].filter((key) => /homework|passes/.test(key))).toEqual([]);
});
