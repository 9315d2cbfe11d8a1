// `localStorage` has no lock, and each tab reads a copy that may be a moment old. Web Locks would
// not freshen that copy, and plain HTTP lacks them. So tabs tell each other what they wrote, and one
// that finds its change overwritten makes it again.
import { onceSoon } from './next-task.js';
import { overwritten, type Write } from './overwritten.js';

/** Its name holds the version of its messages. */
const CHANNEL = 'kumi.writes.1';
/** A key's latest writes are remembered: up to this many, and this many milliseconds apart. */
const REMEMBERED = { writes: 500, span: 60_000 };

export interface Repeatable {
  /** Makes the change again, on the value that is stored now. */
  readonly repeat?: () => void;
}

const histories = new Map<string, Write<Repeatable>[]>();
let channel: BroadcastChannel | undefined;

export function listenToOtherTabs(): void {
  const changed = new Set<string>();
  const check = onceSoon(() => {
    for (const key of changed) {
      changed.delete(key);
      const writes = histories.get(key) ?? [];
      if (!writes.some(({ changes }) => changes?.length)) continue;
      const stored = checksumIn(localStorage.getItem(key));
      for (const change of overwritten(writes, stored)) change.repeat?.();
    }
  });
  channel = new BroadcastChannel(CHANNEL);
  // The message and the new text come by different ways, and either may be the last.
  channel.onmessage = ({ data }: MessageEvent<[string, Write<Repeatable>]>) => {
    remember(...data);
    changed.add(data[0]);
    check();
  };
  addEventListener('storage', ({ key }) => {
    if (key === null) histories.clear();
    else changed.add(key);
    check();
  });
}

export function tellOtherTabs(
  key: string,
  before: string | null | undefined,
  after: string | null,
  changes: readonly Repeatable[],
): void {
  const last = histories.get(key)?.at(-1)?.order ?? 0;
  // The fraction settles a tie between two tabs.
  const order = Math.max(Date.now(), Math.floor(last) + 1) + Math.random();
  const write = { order, from: checksumIn(before), to: checksumIn(after) };
  remember(key, { ...write, changes: changes.filter(({ repeat }) => repeat) });
  channel?.postMessage([key, write]);
}

function remember(key: string, write: Write<Repeatable>): void {
  const writes = [...(histories.get(key) ?? []), write]
    .filter(({ order }) => order > write.order - REMEMBERED.span)
    .sort((a, b) => a.order - b.order);
  histories.set(key, writes.slice(-REMEMBERED.writes));
}

function checksumIn(text: string | null | undefined): string {
  return text?.split(' ', 2)[1] ?? '';
}
