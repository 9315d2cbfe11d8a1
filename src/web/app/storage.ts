import { signal } from '@preact/signals';
import { checksum } from '../../cards/random.js';

const PREFIX = 'kumi.';

/** What went wrong with the browser's storage. The game plays on from memory. */
export type StorageFault = 'blocked' | 'full' | 'unreadable';

export const storageFault = signal<StorageFault | null>(null);

type Change<T> = (value: T | undefined) => T;

/** A value that could not be written: the changes that made it, from the text stored then. */
interface Unsaved<T> {
  readonly over: string | null | undefined;
  readonly changes: readonly Change<T>[];
  readonly value: T;
}

const unsaved = new Map<string, unknown>();
/** The keys whose stored text could not be read, each with what moves that text aside. */
const unreadable = new Map<string, () => void>();

/** One versioned value in the browser's storage. */
export interface Slot<T> {
  read(): T | undefined;
  write(value: T): void;
  /**
   * Reads afresh first, so that what another tab wrote is kept. A change that could not be saved is
   * run again if another tab writes meanwhile.
   */
  update(change: Change<T>): T;
  /** False while the value lives only in this page's memory. */
  isSaved(): boolean;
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
  const seal = (json: string): string => `${format} ${checksum(json)} ${json}`;

  /** The text is `null` where there is none, and `undefined` where the browser will not say. */
  function load(): Omit<Unsaved<T>, 'value'> & { value: T | undefined; writable: boolean } {
    const text = attempt(() => localStorage.getItem(key));
    const json = text?.replace(/^\d+ \d+ /, '') ?? '';
    const sound = seal(json) === text;
    const writable = sound || text === null;
    if (writable) unreadable.delete(key);
    else if (text !== undefined && !unreadable.has(key)) {
      unreadable.set(key, setAside);
      storageFault.value = 'unreadable';
    }
    const held = unsaved.get(key) as Unsaved<T> | undefined;
    if (held && held.over === text) return { ...held, writable };
    const changes = held?.changes ?? [];
    const stored = sound ? (JSON.parse(json) as T) : undefined;
    const value = changes.reduce((before, change) => change(before), stored);
    if (held) unsaved.set(key, { over: text, changes, value });
    return { over: text, changes, value, writable };
  }

  function save(change: Change<T>, afresh = false): T {
    const { over, changes, value: before, writable } = load();
    const value = change(before);
    unsaved.set(key, { over, changes: afresh ? [change] : [...changes, change], value });
    attempt(() => {
      if (!writable) return;
      localStorage.setItem(key, seal(JSON.stringify(value)));
      unsaved.delete(key);
    });
    return value;
  }

  function setAside(): void {
    // Another tab may have done it already, and saved since.
    const { over, writable } = load();
    if (!writable && over !== undefined) {
      attempt(() => {
        localStorage.setItem(`${key}.unreadable.${Date.now()}`, over ?? '');
        localStorage.removeItem(key);
      });
    }
    if (load().value !== undefined) save((value) => value as T);
  }

  return {
    read: () => load().value,
    write: (value) => void save(() => value, true),
    update: (change) => save(change),
    isSaved: () => !unsaved.has(key),
    remove() {
      unsaved.delete(key);
      if (load().writable) attempt(() => localStorage.removeItem(key));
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
  reported.clear();
  for (const setAside of [...unreadable.values()]) setAside();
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
