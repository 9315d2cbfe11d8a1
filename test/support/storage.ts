import { vi } from 'vitest';

/** Stands in for `localStorage`. `fault` may be set to `full`, `blocked`, or `unread` (reads fail). */
export function fakeStorage() {
  const disk = { items: new Map(), fault: null };
  const refuse = (...faults) => {
    if (!faults.includes(disk.fault)) return;
    throw new DOMException('', disk.fault === 'full' ? 'QuotaExceededError' : 'SecurityError');
  };
  const storage = {
    getItem(key) {
      refuse('blocked', 'unread');
      return disk.items.get(key) ?? null;
    },
    setItem(key, text) {
      refuse('blocked', 'full');
      disk.items.set(key, text);
    },
    removeItem(key) {
      refuse('blocked');
      disk.items.delete(key);
    },
  };
  const keys = {
    ownKeys: () => (refuse('blocked', 'unread'), [...disk.items.keys()]),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  };
  vi.stubGlobal('localStorage', new Proxy(storage, keys));
  return disk;
}

/** Loads modules afresh, as another tab or a reload does. */
export function openTab(load) {
  vi.resetModules();
  return load();
}
