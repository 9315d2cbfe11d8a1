import { signal } from '@preact/signals';
import { seededRandom } from '../../cards/random.js';

const PREFIX = 'kumi.';

/** What went wrong with the browser's storage. The game plays on from memory. */
export type StorageFault = 'blocked' | 'full' | 'unreadable';

export const storageFault = signal<StorageFault | null>(null);

/** Values that could not be written, and the keys whose stored text could not be read. */
const unsaved = new Map<string, unknown>();
const unreadable = new Set<string>();

/** One versioned value in the browser's storage. */
export interface Slot<T> {
  read(): T | undefined;
  write(value: T): void;
  /** Reads afresh first, so that what another tab wrote is kept. */
  update(change: (value: T | undefined) => T): T;
  remove(): void;
  /** Calls back when another tab writes. Gives a function that stops it. */
  watch(listener: () => void): () => void;
}

/**
 * Stored as `FORMAT CHECKSUM JSON`. The checksum finds damage without a schema for every value.
 * Text that is damaged, or in another format, is left alone until the player says otherwise.
 */
export function slot<T>(name: string, format: number): Slot<T> {
  const key = PREFIX + name;
  const seal = (json: string): string => `${format} ${seededRandom(json)() * 2 ** 32} ${json}`;

  const load = (): T | undefined => {
    const text = attempt(() => localStorage.getItem(key));
    if (text === null || text === undefined) return undefined;
    const json = text.replace(/^\d+ \d+ /, '');
    if (seal(json) === text) return JSON.parse(json) as T;
    if (!unreadable.has(key)) storageFault.value = 'unreadable';
    unreadable.add(key);
    return undefined;
  };
  const read = (): T | undefined => (unsaved.has(key) ? (unsaved.get(key) as T) : load());
  const write = (value: T): void => {
    load();
    unsaved.set(key, value);
    if (unreadable.has(key)) return;
    attempt(() => {
      localStorage.setItem(key, seal(JSON.stringify(value)));
      unsaved.delete(key);
    });
  };
  return {
    read,
    write,
    update(change) {
      const value = change(read());
      write(value);
      return value;
    },
    remove() {
      load();
      unsaved.delete(key);
      if (!unreadable.has(key)) attempt(() => localStorage.removeItem(key));
    },
    watch(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (event.key === key || event.key === null) listener();
      };
      addEventListener('storage', onStorage);
      return () => removeEventListener('storage', onStorage);
    },
  };
}

/** Whether anything lives only in memory, and would be lost by a reload. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Moves what could not be read to keys of its own, so that saving can start again. */
export function setAsideUnreadable(): void {
  storageFault.value = null;
  for (const key of unreadable) {
    attempt(() => {
      localStorage.setItem(`${key}.unreadable.${Date.now()}`, localStorage.getItem(key) ?? '');
      localStorage.removeItem(key);
      unreadable.delete(key);
    });
  }
}

const reported = new Set<StorageFault>();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    const fault =
      error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    if (!reported.has(fault)) storageFault.value = fault;
    reported.add(fault);
    return undefined;
  }
}
