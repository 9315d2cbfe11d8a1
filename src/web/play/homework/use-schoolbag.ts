import { useLayoutEffect, useMemo } from 'preact/hooks';
import { watchStorage } from '../../platform/storage.js';
import { changes, isListKey } from './stored.js';
import { schoolbagOf, type Schoolbag } from './work.js';

/** A player's passes and homework, read again whenever any tab changes them. */
export function useSchoolbag(player: string): Schoolbag {
  useLayoutEffect(
    () => watchStorage(({ key }) => (key === null || isListKey(key)) && changes.value++),
    [],
  );
  return useMemo(() => schoolbagOf(player), [player, changes.value]);
}
