import { signal } from '@preact/signals';
import { checksum } from '../../cards/random.js';
import { tellOtherTabs, type Repeatable } from './other-tabs.js';
import { storageKey } from './owners.js';

/** What went wrong with the browser's storage. The game plays on from memory. */
export type StorageFault = 'blocked' | 'full' | 'unreadable' | 'newer';

export const storageFault = signal<StorageFault | null>(null);

interface Change<T> extends Repeatable {
  readonly apply: (value: T | undefined) => T;
}

/** A value that could not be written: the changes that made it, from the text stored then. */
interface Unsaved<T> {
  readonly over: string | null | undefined;
  readonly changes: readonly Change<T>[];
  readonly value: T;
}

const unsaved = new Map<string, unknown>();
/** The keys that the browser refused to write, each with what tries again. */
const refused = new Map<string, () => void>();
/** The keys whose stored text is damaged, each with what moves that text to a key of its own. */
const damaged = new Map<string, () => void>();
/** Each fault is announced once, so that a notice that was closed stays closed. */
const announced = new Set<StorageFault>();
/** They also hear when this tab makes a change again, because another had overwritten it. */
const watchers = new Set<(event: { key: string | null }) => void>();

/** Under each older format's number, what turns a value of that format into one of the next. */
export type Upgrades = Readonly<Record<number, (older: never) => unknown>>;

/** One versioned value in the browser's storage. */
export interface Slot<T> {
  read(): T | undefined;
  /** Replaces the value, whatever another tab has made of it. */
  write(value: T): void;
  /**
   * Keeps what other tabs have done. The change is run again on another tab's value if that tab
   * writes in the same instant, or before this one can be saved.
   */
  update(change: (value: T | undefined) => T): T;
  /** False while the value lives only in this page's memory. */
  isSaved(): boolean;
  remove(): void;
  /** Calls back when another tab writes, or the player changes. Gives a function that stops it. */
  watch(listener: () => void): () => void;
}

/** The present player's value, or the device's: `owners.ts` says which. */
export interface NamedSlot<T> extends Slot<T> {
  of(player: string): Omit<Slot<T>, 'watch'>;
}

/**
 * Stored as `FORMAT CHECKSUM JSON`. The checksum finds damage without a schema for every value.
 * `T` is the stored shape: when it changes, raise `format` and add an upgrade from the last one.
 * Reading never writes. Text of a newer format is left alone, and so is damaged text until the
 * player says otherwise.
 */
export function slot<T>(name: string, format: number, upgrades: Upgrades = {}): NamedSlot<T> {
  const of = (player?: string): Omit<Slot<T>, 'watch'> =>
    slotAt(storageKey(name, player), format, upgrades);
  return {
    of,
    read: () => of().read(),
    write: (value) => of().write(value),
    update: (change) => of().update(change),
    isSaved: () => of().isSaved(),
    remove: () => of().remove(),
    watch: (listener) =>
      watchStorage(({ key }) => (key === storageKey(name) || key === null) && listener()),
  };
}

/** A change that must wait, or be made again, stays with this key whoever is playing by then. */
function slotAt<T>(key: string, format: number, upgrades: Upgrades): Omit<Slot<T>, 'watch'> {
  function parse(text: string): { stored: T } | 'unreadable' | 'newer' {
    const [head = '', written, sum] = /^(\d+) (\d+) /.exec(text) ?? [];
    const json = text.slice(head.length);
    if (Number(written) > format) return 'newer';
    if (Number(sum) !== checksum(json)) return 'unreadable';
    try {
      let value: unknown = JSON.parse(json);
      for (let from = Number(written); from < format; from++) {
        const upgrade = upgrades[from];
        if (!upgrade) return 'unreadable';
        value = upgrade(value as never);
      }
      return { stored: value as T };
    } catch {
      return 'unreadable';
    }
  }

  /** The text is `null` where there is none, and `undefined` where the browser will not say. */
  function load(): Omit<Unsaved<T>, 'value'> & { value: T | undefined; writable: boolean } {
    const text = attempt(() => localStorage.getItem(key));
    const found = typeof text === 'string' ? parse(text) : undefined;
    const writable = typeof found === 'object' || text === null;
    if (found === 'newer') announce(found);
    if (found !== 'unreadable') damaged.delete(key);
    else if (!damaged.has(key)) {
      damaged.set(key, quarantine);
      storageFault.value = found;
    }
    const held = unsaved.get(key) as Unsaved<T> | undefined;
    if (held && held.over === text) return { ...held, writable };
    const changes = held?.changes ?? [];
    const stored = typeof found === 'object' ? found.stored : undefined;
    const value = changes.reduce((before, { apply }) => apply(before), stored);
    if (held) unsaved.set(key, { over: text, changes, value });
    return { over: text, changes, value, writable };
  }

  /** Writes what waits in memory, and tells whether the browser took it. */
  function flush(): boolean {
    const { over, changes, value, writable } = load();
    refused.delete(key);
    if (!writable || !unsaved.has(key)) return false;
    const json = JSON.stringify(value);
    const text = `${format} ${checksum(json)} ${json}`;
    refused.set(key, flush);
    attempt(() => {
      localStorage.setItem(key, text);
      tellOtherTabs(key, over, text, changes);
      unsaved.delete(key);
      refused.delete(key);
    });
    return !refused.has(key);
  }

  function save(change: Change<T>, afresh = false): T {
    const { over, changes, value: before } = load();
    if (changes.includes(change)) return before as T;
    const value = change.apply(before);
    unsaved.set(key, { over, changes: afresh ? [change] : [...changes, change], value });
    if (flush()) retryRefused();
    return value;
  }

  function quarantine(): void {
    // Another tab may have done it already, and saved since.
    const { over } = load();
    if (damaged.has(key)) {
      attempt(() => {
        localStorage.setItem(`${key}.unreadable.${Date.now()}`, over ?? '');
        localStorage.removeItem(key);
      });
    }
    flush();
  }

  return {
    read: () => load().value,
    write: (value) => void save({ apply: () => value }, true),
    update(apply) {
      function repeat(): void {
        save(change);
        for (const watcher of [...watchers]) watcher({ key });
      }
      const change = { apply, repeat };
      return save(change);
    },
    isSaved: () => !unsaved.has(key),
    remove() {
      unsaved.delete(key);
      const { over, writable } = load();
      if (!writable) return;
      attempt(() => localStorage.removeItem(key));
      tellOtherTabs(key, over, null, []);
      retryRefused();
    },
  };
}

/** Those of values that live only in memory too. */
export function storedKeys(): string[] {
  let keys: string[] = [];
  try {
    keys = Object.keys(localStorage);
  } catch {
    // The first slot that is read says so.
  }
  return [...new Set([...keys, ...unsaved.keys()])];
}

/** Unlike a slot's `remove`, this spares nothing that is damaged or newer. */
export function eraseKeys(keys: readonly string[]): void {
  for (const key of keys) {
    for (const waiting of [unsaved, refused, damaged]) waiting.delete(key);
    attempt(() => localStorage.removeItem(key));
  }
  retryRefused();
  rereadAll();
}

/** Has every watcher read its value again. */
export function rereadAll(): void {
  for (const watcher of [...watchers]) watcher({ key: null });
}

/** As a slot's `watch`, for every key. */
export function watchStorage(listener: (event: { key: string | null }) => void): () => void {
  addEventListener('storage', listener);
  watchers.add(listener);
  return () => {
    removeEventListener('storage', listener);
    watchers.delete(listener);
  };
}

/** Whether anything lives only in memory, and would be lost by a reload. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Moves damaged text to keys of its own, so that saving can start again. */
export function quarantineDamaged(): void {
  storageFault.value = null;
  announced.clear();
  for (const quarantine of [...damaged.values()]) quarantine();
}

/**
 * There may be room again. It stops at the first refusal, which goes to the back of the queue. Once
 * nothing is left waiting, the notice is no longer true.
 */
function retryRefused(): void {
  for (const [key, flush] of refused) {
    flush();
    if (refused.has(key)) return;
  }
  for (const fault of ['full', 'blocked'] as const) {
    announced.delete(fault);
    if (storageFault.peek() === fault) storageFault.value = null;
  }
}

function announce(fault: StorageFault): void {
  if (!announced.has(fault)) storageFault.value = fault;
  announced.add(fault);
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    announce(error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked');
    return undefined;
  }
}
