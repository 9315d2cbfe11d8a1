import { beforeEach, expect, test, vi } from 'vitest';
import { fakePage } from '../../../../test/support/local-game.js';
import { fakeServer, inboxOf, lost, openPupil, PASSES } from '../../../../test/support/pupil.js';

const ARRIVED = { result: 'correct', late: false };
const HOUR = 3_600_000;
const pass = (time = 0) => vi.advanceTimersByTimeAsync(time);
let page, server, tab;

beforeEach(async () => {
  [page, server, tab] = [fakePage(), fakeServer(), await openPupil()];
  tab.enrol();
});

/** The old page's timers and listeners go, and its storage stays. */
async function reload() {
  const { items } = page.disk;
  page = fakePage();
  page.disk.items = items;
  tab = await openPupil();
}

test('K5: a result is stored before it is sent, and nothing of it is kept once it has arrived', async () => {
  tab.finish(0);
  expect(page.disk.items.has('kumi.homework.outbox')).toBe(true);
  expect(tab.states()).toEqual(['waiting', 'to-do', 'to-do']);
  server.answer = () => ({ result: 'gave-up', late: true });
  tab.finish(1);
  await pass();
  expect(tab.states()).toEqual(['arrived', 'arrived', 'to-do']);
  expect(tab.schoolbagOf('first').work[0].cards[1]).toMatchObject({ isBuilt: false, isLate: true });
  expect(page.disk.items.has('kumi.homework.outbox')).toBe(false);
});

test.each([
  ['a lost answer', lost],
  ['a stranger’s JSON', () => ({ hello: 1 })],
  ['a busy server', () => ({ reason: 'unavailable' })],
])('K5: after %s it is sent again, after a reload too, with its age by then', async (_, answer) => {
  server.answer = answer;
  tab.finish(0);
  await pass(HOUR);
  expect(tab.states()[0]).toBe('waiting');
  expect(server.heard.length).toBeGreaterThan(10);
  expect(server.heard.length).toBeLessThan(40);
  await reload();
  server.answer = () => ARRIVED;
  tab.sendResults();
  await pass();
  expect(server.heard.at(-1)).toMatchObject({ pass: PASSES[0], index: 0, age: HOUR });
  expect(tab.states()[0]).toBe('arrived');
});

test('the network’s return sends at once, but never before the server allows', async () => {
  server.answer = lost;
  tab.finish(0);
  await pass();
  server.answer = () => ({ reason: 'too-fast', retryAfter: 50 });
  page.window.dispatchEvent(new Event('online'));
  await pass();
  expect(server.heard).toHaveLength(2);
  server.answer = () => ARRIVED;
  page.window.dispatchEvent(new Event('online'));
  tab.finish(1);
  await pass(49_999);
  expect(server.heard).toHaveLength(2);
  await pass(2_001);
  expect(tab.states()).toEqual(['arrived', 'arrived', 'to-do']);
});

test.each([
  [-HOUR, 0],
  [50 * 365 * 24 * HOUR, 400 * 24 * HOUR],
])('a clock that is set by %d ms gives the age %d', async (jump, age) => {
  server.answer = lost;
  tab.finish(0);
  await pass();
  vi.setSystemTime(Date.now() + jump);
  tab.sendResults();
  expect(server.heard.at(-1).age).toBe(age);
});

test('a result that is refused, or always fails, holds up no other and is not played again', async () => {
  server.answer = ({ index }) =>
    index === 0 ? lost() : index === 1 ? { reason: 'bad-message' } : ARRIVED;
  for (const index of [0, 1, 2]) tab.finish(index);
  await pass(3_000);
  tab.keepInbox('first', inboxOf(1, [{ ...inboxOf().homework[0], done: [null, null, ARRIVED] }]));
  expect(tab.states()).toEqual(['waiting', 'refused', 'arrived']);
});

test('K5: of two tabs, the first try stands, and neither loses the other’s card', async () => {
  server.answer = lost;
  const other = await openPupil();
  tab.finish(0, { hints: 1 });
  other.finish(0, { hints: 0 });
  other.finish(1);
  await pass();
  server.answer = () => ARRIVED;
  page.window.dispatchEvent(new Event('online'));
  await pass();
  other.finish(0);
  await pass(HOUR);
  expect(server.heard.filter(({ index, hints }) => index === 0 && hints === 0)).toEqual([]);
  expect(tab.states()).toEqual(['arrived', 'arrived', 'to-do']);
});

test('K3: a replaced pass keeps its results for the new one, while other players’ are sent', async () => {
  const sibling = tab.enrol(null, PASSES[1], inboxOf(2));
  server.answer = ({ pass }) => (pass === PASSES[0] ? { reason: 'pass-replaced' } : ARRIVED);
  tab.finish(0);
  tab.finish(2, {}, sibling);
  await pass(HOUR);
  expect(server.heard).toHaveLength(2);
  expect(tab.states(sibling)).toEqual(['to-do', 'to-do', 'arrived']);
  expect(tab.schoolbagOf('first')).toMatchObject({ toDo: [], unsent: 1 });

  tab.enrol(tab.obviousPlayer(PASSES[2], inboxOf()), PASSES[2]);
  await pass();
  expect(server.heard.at(-1)).toMatchObject({ pass: PASSES[2], index: 0 });
  expect(tab.states()).toEqual(['arrived', 'to-do', 'to-do']);
});

test('of too many calls, the first ones and the last are sent', () => {
  tab.finish(0, { calls: Array.from({ length: 70 }, (_, time) => ({ time, layout: '' })) });
  const times = server.heard[0].calls.map(({ time }) => time);
  expect(times).toEqual([...Array(49).keys(), 69]);
});

test('an answer that comes after its player was removed brings nothing of them back', async () => {
  const id = tab.enrol(null, PASSES[1], inboxOf(2));
  tab.finish(0, {}, id);
  void tab.refresh(id);
  tab.removePlayer(id);
  await pass();
  expect([...page.disk.items.keys()].filter((key) => key.includes(id))).toEqual([]);
});

const CALL = { time: 9, layout: 'M:a1-b1' };
const slip = ({ hints = 1, calls = [] } = {}) =>
  tab.tellSlips('first', { class: 'c1', homework: 'h1', index: 0 }, hints, calls);

test('K4: slips wait through a reload and the card’s end, each with its own age', async () => {
  const { answer } = server;
  server.answer = lost;
  slip();
  await pass(HOUR);
  slip({ hints: 2, calls: [CALL] });
  expect([tab.states()[0], tab.schoolbagOf('first').unsent]).toEqual(['to-do', 0]);
  tab.finish(0);
  slip({ hints: 9 });
  await pass();
  await reload();
  Object.assign(server, { answer, heard: [] });
  tab.sendResults();
  await pass();
  expect(server.heard).toMatchObject([
    { name: 'result' },
    { name: 'slips', pass: PASSES[0], hints: [HOUR, 0], calls: [{ ...CALL, age: 0 }] },
  ]);
  expect(page.disk.items.has('kumi.homework.slips')).toBe(false);
});

test('K4: a slip made while the last is on its way is sent too, and a refusal marks no card', async () => {
  slip();
  slip({ hints: 2 });
  await pass();
  server.answer = () => ({ reason: 'no-such-homework' });
  slip({ hints: 3 });
  await pass(HOUR);
  expect(server.heard.map(({ hints }) => hints.length)).toEqual([1, 2, 3]);
  expect(tab.states()[0]).toBe('to-do');
});

test('K3: slips leave the device with their pass', () => {
  server.answer = lost;
  slip();
  expect(page.disk.items.has('kumi.homework.slips')).toBe(true);
  tab.dropPass('first', 'c1');
  expect(page.disk.items.has('kumi.homework.slips')).toBe(false);
});
