// Pupils' names, for a party's private screens. They are read with the class's key, and stay in
// memory (K2). With no key or no network there are none, and looks stand in.
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Report } from '../../protocol/report.js';
import { distinctNames } from '../../reports/names.js';
import { keptClass } from '../data/classes/kept.js';
import { lookName } from '../ui/look-name.js';

/** By the pupil's number. */
type Names = ReadonlyMap<number | undefined, string>;

const NO_NAMES: Names = new Map();

/** Asks again when one of `wanted` is new to it, or when `isOnline` turns true while one is. */
export function useClassNames(
  id: string | null | undefined,
  wanted: readonly number[],
  isOnline = true,
): Names {
  const [names, setNames] = useState(NO_NAMES);
  const missing = wanted.filter((number) => !names.has(number)).join();
  useEffect(() => {
    if (!id || !missing || !isOnline || !keptClass(id)) return;
    let isWanted = true;
    const read = async (): Promise<void> => {
      const { openKept } = await import('../play/classes/open.js');
      const { pupils } = await openKept(id);
      // Among the whole class, since a namesake may be away today.
      const labels = distinctNames(pupils, lookName);
      if (isWanted)
        setNames(new Map(pupils.map(({ number, name }, i) => [number, labels[i] ?? name])));
    };
    const tryToRead = (): void => void read().catch(() => undefined);
    tryToRead();
    addEventListener('online', tryToRead);
    return () => {
      isWanted = false;
      removeEventListener('online', tryToRead);
    };
  }, [id, missing, isOnline]);
  return names;
}

/** A copy to show or download. It must never be stored. */
export function useNamedReport(report: Report): Report {
  const numbers = report.players.flatMap(({ pupil }) => pupil ?? []);
  const names = useClassNames(report.class, numbers);
  return useMemo(() => {
    const players = report.players.map((one) => ({
      ...one,
      name: names.get(one.pupil) ?? one.name,
    }));
    return { ...report, players };
  }, [report, names]);
}
