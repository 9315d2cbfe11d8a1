// Erases the classes that nobody opens (K8). As for rooms, time is the store's uptime, so a step of
// the wall clock or a backup's age erases nothing.
import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import { CLASS_LIMITS } from '../../protocol/class.js';
import type { Clock } from '../base/clock.js';
import { classesIdleSince, deleteClass, forgetRetired, lockClass } from '../store/classes.js';
import type { Store } from '../store/store.js';

const HOUR = 3_600_000;
export const CLASS_LIFE = CLASS_LIMITS.days * 24 * HOUR;
const IMPORT_LIFE = 24 * HOUR;
/** The uptime moves in steps, and a class may have been opened just before one. */
const MARGIN = HOUR / 6;

interface SweeperServices {
  readonly store: Pick<Store, 'uptime' | 'classes'>;
  readonly clock: Clock;
  readonly log: Pick<Logger, 'info' | 'error'>;
}

/** Sweeps once now, and then each hour until the function that it gives is called. */
export async function startClassSweeper(services: SweeperServices): Promise<() => void> {
  let isStopped = false;
  let cancel = (): void => undefined;
  const step = async (): Promise<void> => {
    await sweep(services).catch((err: unknown) => {
      if (!isStopped) services.log.error({ err }, 'sweep of classes failed');
    });
    if (!isStopped) cancel = services.clock.after(HOUR, () => void step());
  };
  await step();
  return () => {
    isStopped = true;
    cancel();
  };
}

async function sweep({ store, log }: SweeperServices): Promise<void> {
  const { db, write, wipe } = store.classes;
  const now = (await store.uptime()) - MARGIN;
  const [opened, imported] = [now - CLASS_LIFE, now - IMPORT_LIFE];
  try {
    for (const id of await classesIdleSince(db, opened, imported)) {
      const isErased = await write(async (db) => {
        const found = await lockClass(db, 'id', id);
        // It may have been opened meanwhile.
        if (!found || found.openedAt > (found.isImporting ? imported : opened)) return false;
        await deleteClass(db, found, 'class-expired');
        return true;
      }).catch((err: unknown) => log.error({ err, class: id }, 'idle class could not be erased'));
      if (isErased) log.info({ class: id }, 'idle class erased');
      // Rooms are racing meanwhile.
      await setImmediate();
    }
    await write((db) => forgetRetired(db, opened));
  } finally {
    wipe();
  }
}
