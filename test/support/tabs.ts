import { vi } from 'vitest';
import { openTab } from './storage.js';

/**
 * Tabs whose `localStorage` behaves as Chromium's does. Each reads and writes its own copy, the
 * browser takes the writes in some order, and tells every tab of each. Nothing arrives until
 * `deliver` picks one of the waiting queues.
 */
export function racingTabs() {
  const disk = new Map();
  const tabs = [];
  const queues = [];
  const newQueue = () => queues[queues.push([]) - 1];

  /** Runs code as the tab. */
  function within(tab, action) {
    for (const [name, value] of Object.entries(tab.globals)) vi.stubGlobal(name, value);
    return action();
  }

  function hear(tab, writer, key, text) {
    if (tab === writer) return void tab.unconfirmed.splice(tab.unconfirmed.indexOf(key), 1);
    if (!tab.unconfirmed.includes(key)) tab.copy.set(key, text);
    within(tab, () => tab.window.dispatchEvent(Object.assign(new Event('storage'), { key })));
  }

  async function open(load) {
    const window = new EventTarget();
    const tab = { copy: new Map(disk), unconfirmed: [], news: newQueue(), window };
    const [writes, tasks, posts] = [newQueue(), newQueue(), new Map()];
    function put(key, text) {
      tab.copy.set(key, text);
      tab.unconfirmed.push(key);
      writes.push(() => {
        disk.set(key, text);
        for (const other of tabs) other.news.push(() => hear(other, tab, key, text));
      });
    }
    function postMessage(data) {
      for (const other of tabs.filter((one) => one !== tab)) {
        if (!posts.has(other)) posts.set(other, newQueue());
        const event = { data: structuredClone(data) };
        posts.get(other).push(() => within(other, () => other.channel.onmessage(event)));
      }
    }
    tab.globals = {
      addEventListener: window.addEventListener.bind(window),
      localStorage: {
        getItem: (key) => tab.copy.get(key) ?? null,
        setItem: put,
        removeItem: (key) => put(key, null),
      },
      BroadcastChannel: function () {
        return (tab.channel = { postMessage });
      },
      MessageChannel: function () {
        const port1 = { close() {} };
        const send = () => tasks.push(() => within(tab, () => port1.onmessage()));
        return { port1, port2: { postMessage: send } };
      },
    };
    tabs.push(tab);
    const modules = await openTab(load);
    const { listenToOtherTabs } = await import('../../src/web/platform/other-tabs.js');
    within(tab, listenToOtherTabs);
    return (action) => within(tab, () => action(modules));
  }

  /** `pick` is from 0 up to 1. False when nothing was waiting. */
  async function deliver(pick) {
    const waiting = queues.filter((queue) => queue.length > 0);
    waiting[Math.floor(pick * waiting.length)]?.shift()();
    // A tab's promises run while its globals are in place.
    await null;
    return waiting.length > 0;
  }

  async function settle(random) {
    for (let left = 100_000; await deliver(random()); left--) {
      if (left === 0) throw new Error('the tabs never come to rest');
    }
  }

  return { open, deliver, settle };
}
