import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'preact/hooks';
import { CLASS_LIMITS } from '../../../../protocol/class.js';
import {
  guessReading,
  namesIn,
  tableOf,
  type Reading,
  type ReadName,
  type Table,
} from './pasted.js';

export interface Names {
  readonly text: string;
  readonly table: Table;
  readonly reading: Reading;
  readonly names: readonly ReadName[];
  /** Why they cannot be kept as they are, in words. */
  readonly fault: string | null;
  readonly setText: (text: string) => void;
  readonly correct: (change: Partial<Reading>) => void;
}

/** A list that is being typed or pasted, for a class that has the names `present` already. */
export function useNames(present: readonly string[] = [], typed = ''): Names {
  const [text, setText] = useState(typed);
  const [corrections, setCorrections] = useState<Partial<Reading>>({});
  const read = useMemo(() => {
    const table = tableOf(text);
    const reading = { ...guessReading(table ?? []), ...corrections };
    return { table, reading, names: namesIn(table ?? [], reading, present) };
  }, [text, corrections, present.join('\n')]);
  return {
    ...read,
    text,
    table: read.table ?? [],
    fault: read.table
      ? faultIn(read.names, present.length)
      : t`That is too much to be a class’s list. Copy only the names.`,
    setText: (next) => {
      // What she corrected was about the list that she has now replaced.
      if (next.slice(0, 1) !== text.slice(0, 1) || widthOf(next) !== widthOf(text))
        setCorrections({});
      setText(next);
    },
    correct: (change) => setCorrections({ ...corrections, ...change }),
  };
}

function widthOf(text: string): number {
  return tableOf(text)?.[0]?.length ?? 0;
}

function faultIn(names: readonly ReadName[], present: number): string | null {
  const [most, count] = [CLASS_LIMITS.pupils, present + names.length];
  if (count > most) return t`A class holds up to ${most} pupils, and this would make ${count}.`;
  const place = 1 + names.findIndex(({ isTooLong }) => isTooLong);
  return place > 0
    ? t`Name ${place} is too long: a name can have ${{ most: CLASS_LIMITS.name }} characters.`
    : null;
}
