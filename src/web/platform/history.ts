// The only file that writes the browser's history. A page cannot read the entries before its own,
// so each entry carries their addresses in its state, which outlasts a reload.

interface Entry {
  /** The game's entries before this one, oldest first. `null` is one not to return to. */
  readonly trail: readonly (string | null)[];
  /** Added by an open dialog, so that Back closes it. */
  readonly dialog?: true;
  /** The player has been in the room that this entry leads to. */
  readonly visited?: true;
}

/** The entry that we are at, and its address. Both are still known as the next is arrived at. */
export let entry: Entry = { trail: [] };
let address: string | undefined;

let isDeadEnd = false;

/** Settles when the history is done with the last step back, which takes a moment. */
let settled: Promise<unknown> = Promise.resolve();

/** Changes this entry's notes or address, and stays on the screen. */
export function amendEntry(change: Partial<Entry>, url?: string): void {
  write({ ...entry, ...change }, url);
}

function write(next: Entry, url?: string): void {
  history.replaceState((entry = next), '', url);
  address = location.hash;
}

/** The trail of an entry that is added after this one. */
const onward = (): Entry['trail'] => [...entry.trail, isDeadEnd ? null : (address ?? null)];

/** Call this before the first screen. */
export function followHistory(): void {
  addEventListener('popstate', arrive);
  arrive();
}

function arrive(): void {
  const known = history.state as Partial<Entry> | null;
  if (!known?.trail) {
    // A link, or the address bar. One to the address that we are at adds no entry.
    write({ trail: address === undefined || address === location.hash ? entry.trail : onward() });
    return;
  }
  // The screen may have amended its entry while the dialog was open.
  const isUnderDialog = entry.dialog && entry.trail.length === known.trail.length + 1;
  if (isUnderDialog) write({ ...entry, trail: known.trail, dialog: undefined }, address);
  else write(known as Entry);
  // After a reload, or a link in the dialog, its entry would make one Back do nothing.
  if (known.dialog) dropDialogEntry();
}

/** With `replace`, Back does not return to where we are. It never returns to a dialog. */
export function goTo(hash: string, replace: boolean): void {
  const { trail, dialog } = entry;
  const isInPlace = replace || dialog || hash === address;
  const next = dialog && replace ? [...trail.slice(0, -1), null] : isInPlace ? trail : onward();
  location[isInPlace ? 'replace' : 'assign'](hash);
  write({ trail: next });
}

/** Until the function that it gives is called, this screen is not one to return to. */
export function markDeadEnd(): () => void {
  isDeadEnd = true;
  return () => (isDeadEnd = false);
}

/** Goes back by as many entries as `count` gives, once earlier steps are done. */
export function stepBack(count: () => number): void {
  settled = settled.then(() => {
    const steps = count();
    if (!steps) return;
    history.go(-steps);
    return new Promise((done) => addEventListener('popstate', done, { once: true }));
  });
}

/** Gives a dialog its entry, and calls `close` on Back. Both wait for the last dialog's to go. */
export function addDialogEntry(close: () => void, signal: AbortSignal): void {
  void settled.then(() => {
    if (signal.aborted) return;
    if (!entry.dialog) history.pushState((entry = { ...entry, trail: onward(), dialog: true }), '');
    addEventListener('popstate', close, { signal });
  });
}

export function dropDialogEntry(): void {
  stepBack(() => (entry.dialog ? 1 : 0));
}
