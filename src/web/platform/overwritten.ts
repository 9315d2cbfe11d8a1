/** One write to a key of `localStorage`, by any tab. Texts are known by their checksums. */
export interface Write<Change> {
  /** Sorts the writes in the same way in every tab. */
  readonly order: number;
  /** The text that the tab had read. */
  readonly from: string;
  /** The text that it wrote. */
  readonly to: string;
  /** Only this tab's own writes have them: the changes that made the one text into the other. */
  readonly changes?: readonly Change[];
}

/**
 * This tab's changes that the `stored` text lacks, oldest first. Two tabs that write in the same
 * instant both start from one text, and the browser keeps only one result. `writes` are in order.
 * A write may not have been heard of yet, so a change counts as lost only once its rival is known.
 */
export function overwritten<Change>(writes: readonly Write<Change>[], stored: string): Change[] {
  const kept = writesLeadingTo(stored, writes);
  const keptFrom = groupBy(kept, 'from');
  const rest = writes.filter((write) => !kept.has(write));
  const restFrom = groupBy(rest, 'from');
  // A tab always reads its own last write, so two of its own are never rivals.
  const lost = new Set(
    rest.filter(({ from, changes }) =>
      keptFrom.get(from)?.some((rival) => !rival.changes || !changes),
    ),
  );
  for (const { to } of lost) for (const next of restFrom.get(to) ?? []) lost.add(next);
  const madeAgain = new Set([...kept].flatMap(({ changes = [] }) => changes));
  const changes = new Set(rest.flatMap((write) => (lost.has(write) && write.changes) || []));
  return [...changes].filter((change) => !madeAgain.has(change));
}

/** Walks back from a text. Of two writes with the same result, the later is taken to have made it. */
function writesLeadingTo<W extends Write<unknown>>(text: string, writes: readonly W[]): Set<W> {
  const byResult = groupBy(writes, 'to');
  const path = new Set<W>();
  for (let write; (write = byResult.get(text)?.pop()); text = write.from) path.add(write);
  return path;
}

function groupBy<W extends Write<unknown>>(all: Iterable<W>, end: 'from' | 'to'): Map<string, W[]> {
  const groups = new Map<string, W[]>();
  for (const write of all) {
    const group = groups.get(write[end]) ?? [];
    group.push(write);
    groups.set(write[end], group);
  }
  return groups;
}
