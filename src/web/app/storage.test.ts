import { describe, expect, test } from 'vitest';
import { fakeStorage, openTab } from '../../../test/support/storage.js';

const tab = () => openTab(() => import('./storage.js'));
const add =
  (item) =>
  (list = []) => [...list, item];

describe('a slot', () => {
  test('keeps a value for the next visit, until it is removed', async () => {
    const disk = fakeStorage();
    (await tab()).slot('list', 1).write(['é', 1]);
    const { slot, storageFault } = await tab();
    expect(slot('list', 1).read()).toEqual(['é', 1]);
    slot('list', 1).remove();
    expect([slot('list', 1).read(), disk.items.size, storageFault.value]).toEqual([
      undefined,
      0,
      null,
    ]);
  });

  test('keeps what each of two tabs adds', async () => {
    fakeStorage();
    const [a, b] = [(await tab()).slot('list', 1), (await tab()).slot('list', 1)];
    for (const [i, list] of [a, b, a, b].entries()) list.update(add(i));
    expect(a.read()).toEqual([0, 1, 2, 3]);
  });

  test.each(['full', 'blocked'])(
    'plays on from memory when storage is %s, and says so once',
    async (fault) => {
      const disk = fakeStorage();
      const { slot, storageFault } = await tab();
      disk.fault = fault;
      const list = slot('list', 1);
      list.update(add(1));
      expect(storageFault.value).toBe(fault);
      storageFault.value = null;
      list.update(add(2));
      expect([list.read(), list.isSaved(), storageFault.value]).toEqual([[1, 2], false, null]);
    },
  );

  test('keeps what another tab saved while this one could not', async () => {
    const disk = fakeStorage();
    const [a, b] = [(await tab()).slot('list', 1), (await tab()).slot('list', 1)];
    disk.fault = 'full';
    a.update(add('a1'));
    disk.fault = null;
    b.update(add('b'));
    a.update(add('a2'));
    expect([b.read(), a.isSaved()]).toEqual([['b', 'a1', 'a2'], true]);
  });

  test('does not write over what the browser would not let it read', async () => {
    const disk = fakeStorage();
    const list = (await tab()).slot('list', 1);
    list.write(['old']);
    disk.fault = 'unread';
    list.update(add('new'));
    disk.fault = null;
    expect((await tab()).slot('list', 1).read()).toEqual(['old']);
    expect(list.read()).toEqual(['old', 'new']);
  });
});

describe('unreadable data', () => {
  const harms = {
    'cut off': (text) => text.slice(0, -3),
    altered: (text) => text.replace('old', 'odd'),
    emptied: () => '',
    'in a newer format': (text) => text.replace(/^1/, '2'),
  };

  async function harmed(harm = harms.altered) {
    const disk = fakeStorage();
    (await tab()).slot('list', 1).write(['old']);
    const text = harm(disk.items.get('kumi.list'));
    disk.items.set('kumi.list', text);
    return { disk, text };
  }

  test.each(Object.entries(harms))('that is %s is reported and left as it is', async (_, harm) => {
    const { disk, text } = await harmed(harm);
    const { slot, storageFault } = await tab();
    expect(slot('list', 1).update(add('new'))).toEqual(['new']);
    slot('list', 1).remove();
    expect([storageFault.value, ...disk.items.values()]).toEqual(['unreadable', text]);
  });

  test('is moved aside on request, and what was played meanwhile is saved', async () => {
    const { disk, text } = await harmed();
    const { slot, setAsideUnreadable } = await tab();
    slot('list', 1).update(add('new'));
    setAsideUnreadable();
    expect((await tab()).slot('list', 1).read()).toEqual(['new']);
    expect([...disk.items.values()]).toContain(text);
  });

  test('is moved aside only once when two tabs ask', async () => {
    const { disk } = await harmed();
    const tabs = [await tab(), await tab()];
    for (const [i, { slot }] of tabs.entries()) slot('list', 1).update(add(i));
    for (const { setAsideUnreadable } of tabs) setAsideUnreadable();
    expect([(await tab()).slot('list', 1).read(), disk.items.size]).toEqual([[0, 1], 2]);
  });

  test('stays where it is when there is no room to move it', async () => {
    const { disk, text } = await harmed();
    const { slot, setAsideUnreadable, storageFault } = await tab();
    slot('list', 1).update(add('new'));
    disk.fault = 'full';
    setAsideUnreadable();
    expect([storageFault.value, ...disk.items.values()]).toEqual(['full', text]);
  });
});
