import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  classChanges,
  classesSlot,
  forgetClass,
  keptClass,
  keptClasses,
  type KeptClass,
} from '../../data/classes/kept.js';
import { forgetRoomsOfClass } from '../../data/reports/store.js';
import { navigate } from '../../platform/navigation.js';
import { openKept, type OpenClass } from '../../play/classes/open.js';
import { isShutOut } from '../../play/classes/refusals.js';
import { faultOf, type Reason } from '../../play/room/api.js';
import { forgetSeatsOfClass } from '../../play/room/kept.js';

/** Homework arrives while the page is on show. */
const LOOK_AGAIN = 30_000;

/** The class as it was last opened, so that going between its screens does not wait. */
const latest = signal<OpenClass | null>(null);
let asked = 0;

/** Takes the names out of this tab's memory. */
function closeClass(): void {
  asked++;
  latest.value = null;
}

/** Has this device forget a class, and goes to those that are left. */
export function leaveClass(id: string): void {
  forgetClass(id);
  forgetSeatsOfClass(id);
  // A browser that cannot open its reports has kept none.
  forgetRoomsOfClass(id).catch(() => undefined);
  closeClass();
  navigate('class', true);
}

export function useKeptClasses(): readonly KeptClass[] {
  useLayoutEffect(() => classesSlot.watch(() => classChanges.value++), []);
  return useMemo(keptClasses, [classChanges.value]);
}

interface ClassState {
  readonly opened: OpenClass | null;
  /** Why the last look at the server failed. */
  readonly fault: Reason | null;
  readonly reload: () => Promise<void>;
}

/** A class that this device keeps, up to date while its screen is on show. */
export function useClass(id: string): ClassState {
  const [fault, setFault] = useState<Reason | null>(null);

  async function reload(): Promise<void> {
    const turn = ++asked;
    try {
      const opened = await openKept(id);
      // A slow answer must not bring back what a later one has shown to be gone.
      if (turn !== asked) return;
      latest.value = opened;
      setFault(null);
    } catch (error) {
      if (turn !== asked) return;
      const { reason } = faultOf(error);
      if (isShutOut(reason)) closeClass();
      setFault(reason);
    }
  }

  useLayoutEffect(() => {
    const look = (): void => void (document.hidden || reload());
    const gone = new AbortController();
    const timer = setInterval(look, LOOK_AGAIN);
    document.addEventListener('visibilitychange', look, gone);
    addEventListener('online', look, gone);
    const unwatch = classesSlot.watch(() => void reload());
    void reload();
    return () => {
      gone.abort();
      clearInterval(timer);
      unwatch();
    };
  }, [id]);

  const opened = latest.value;
  return { opened: opened?.id === id && keptClass(id) ? opened : null, fault, reload };
}
