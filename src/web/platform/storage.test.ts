import { describe, expect, test, vi } from 'vitest';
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
    const { slot, quarantineDamaged } = await tab();
    slot('list', 1).update(add('new'));
    quarantineDamaged();
    expect((await tab()).slot('list', 1).read()).toEqual(['new']);
    expect([...disk.items.values()]).toContain(text);
  });

  test('is moved aside only once when two tabs ask', async () => {
    const { disk } = await harmed();
    const tabs = [await tab(), await tab()];
    for (const [i, { slot }] of tabs.entries()) slot('list', 1).update(add(i));
    for (const { quarantineDamaged } of tabs) quarantineDamaged();
    expect([(await tab()).slot('list', 1).read(), disk.items.size]).toEqual([[0, 1], 2]);
  });

  test('stays where it is when there is no room to move it', async () => {
    const { disk, text } = await harmed();
    const { slot, quarantineDamaged, storageFault } = await tab();
    slot('list', 1).update(add('new'));
    disk.fault = 'full';
    quarantineDamaged();
    expect([storageFault.value, ...disk.items.values()]).toEqual(['full', text]);
  });
});

describe('formats', () => {
  const upgrades = { 1: (list) => ({ list }), 2: ({ list }) => ({ items: list }) };

  test.each([
    [1, ['old']],
    [2, { list: ['old'] }],
  ])('format %i goes up step by step, and is rewritten only by a change', async (format, value) => {
    const disk = fakeStorage();
    const { slot, storageFault } = await tab();
    slot('list', format).write(value);
    const before = disk.items.get('kumi.list');
    expect(slot('list', 3, upgrades).read()).toEqual({ items: ['old'] });
    expect(disk.items.get('kumi.list')).toBe(before);
    slot('list', 3, upgrades).update(({ items }) => ({ items: [...items, 'new'] }));
    expect(disk.items.get('kumi.list')).toMatch(/^3 \d+ {"items":\["old","new"\]}$/);
    expect(storageFault.value).toBeNull();
  });

  test('a newer one is named as such, and nothing overwrites, removes or moves it', async () => {
    const disk = fakeStorage();
    (await tab()).slot('list', 2).write({ list: ['new'] });
    const before = [...disk.items];
    const { slot, storageFault, quarantineDamaged } = await tab();
    expect(slot('list', 1).update(add('old'))).toEqual(['old']);
    expect(storageFault.value).toBe('newer');
    slot('list', 1).remove();
    quarantineDamaged();
    expect([...disk.items]).toEqual(before);
  });

  test('a value whose upgrade throws is kept as it is', async () => {
    const disk = fakeStorage();
    const { slot, storageFault } = await tab();
    slot('list', 2).write(null);
    const before = [...disk.items];
    slot('list', 3, upgrades).write({ items: [] });
    expect([storageFault.value, ...disk.items]).toEqual(['unreadable', ...before]);
  });
});

test('once there is room again, all that waited is saved and the notice goes', async () => {
  const disk = fakeStorage();
  const { slot, storageFault, hasUnsaved } = await tab();
  disk.fault = 'full';
  slot('list', 1).write(['waited']);
  disk.fault = null;
  slot('other', 1).write(1);
  expect([storageFault.value, hasUnsaved()]).toEqual([null, false]);
  expect((await tab()).slot('list', 1).read()).toEqual(['waited']);
  disk.fault = 'full';
  slot('other', 1).write(2);
  expect(storageFault.value).toBe('full');
});

test('values that wait for room are not all tried again at every write', async () => {
  const disk = fakeStorage();
  const { slot } = await tab();
  const setItem = vi.spyOn(localStorage, 'setItem');
  for (let i = 0; i < 200; i++) {
    disk.fault = 'full';
    slot(`large.${i}`, 1).write(i);
    slot('small', 1).remove();
  }
  expect(setItem.mock.calls.length).toBeLessThanOrEqual(400);
  disk.fault = null;
  slot('small', 1).write(1);
  expect(disk.items.size).toBe(201);
});
