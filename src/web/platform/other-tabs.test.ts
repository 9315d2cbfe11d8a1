import { beforeEach, expect, test, vi } from 'vitest';
import { runs } from '../../../test/support/fuzz.js';
import { racingTabs } from '../../../test/support/tabs.js';
import { seededRandom } from '../../cards/random.js';

const load = () => import('./storage.js');
const read = ({ slot }) => slot('value', 1).read();
const update =
  (change) =>
  ({ slot }) =>
    slot('value', 1).update(change);
const add = (item) => update((list = []) => [...list, item]);

async function openTabs(count) {
  const browser = racingTabs();
  const tabs = [];
  while (tabs.length < count) tabs.push(await browser.open(load));
  return { ...browser, tabs };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
  vi.spyOn(Math, 'random').mockImplementation(seededRandom('ties'));
});

test.each([2, 3])('%i tabs keep every change once, however their writes cross', async (count) => {
  for (let seed = 0; seed < runs(150); seed++) {
    const random = seededRandom(String(seed));
    const { tabs, deliver, settle } = await openTabs(count);
    const items = Array.from({ length: 20 }, (_, i) => i);
    for (const item of items) {
      tabs[Math.floor(random() * count)](add(item));
      vi.advanceTimersByTime(Math.floor(random() * 2));
      for (let n = random() * (seed % 15); n > 1; n--) await deliver(random());
    }
    await settle(random);
    for (const tab of tabs)
      expect(
        tab(read).toSorted((a, b) => a - b),
        `seed ${seed}`,
      ).toEqual(items);
  }
});

test('two tabs that each count one, and so write the same text, count two', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const { tabs, settle } = await openTabs(2);
    for (const tab of tabs) tab(update((count = 0) => count + 1));
    await settle(seededRandom(String(seed)));
    expect(tabs.map((tab) => tab(read))).toEqual([2, 2]);
  }
});

test('a change that another tab saw and undid stays undone', async () => {
  const random = seededRandom('undo');
  const { tabs, settle } = await openTabs(2);
  for (let turn = 0; turn < 10; turn++) {
    tabs[turn % 2](update((on) => !on));
    await settle(random);
    expect(tabs.map((tab) => tab(read))).toEqual(Array(2).fill(turn % 2 === 0));
  }
});

test('the screens of both tabs end up showing both changes', async () => {
  const { tabs, settle } = await openTabs(2);
  const shown = [];
  for (const [i, tab] of tabs.entries()) {
    tab((storage) => storage.slot('value', 1).watch(() => (shown[i] = read(storage))));
    shown[i] = tab(add(i));
  }
  await settle(() => 0.99);
  expect(shown.map((list) => list.toSorted())).toEqual([
    [0, 1],
    [0, 1],
  ]);
});
