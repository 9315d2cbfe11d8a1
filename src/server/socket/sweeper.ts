// Deletes idle rooms. Idleness is measured in the store's uptime, which only a running server moves
// on. So a backup's age, a stopped or sleeping server and a step of the wall clock add nothing.
import type { Logger } from 'pino';
import type { Clock } from '../base/clock.js';
import type { Config } from '../base/config.js';
import type { Store } from '../store/store.js';

/** Uptime moves in ticks, and a stop loses the one that has begun. */
const LONGEST_TICK = 60_000;
const TICKS_PER_SWEEP = 5;

interface SweeperServices {
  readonly store: Pick<Store, 'uptime' | 'addUptime' | 'deleteIdle'>;
  readonly clock: Clock;
  readonly config: Pick<Config, 'idleHours'>;
  readonly log: Pick<Logger, 'info' | 'error'>;
}

/** Sweeps once now, and then until the function that it gives is called. */
export async function startSweeper(
  { store, clock, config, log }: SweeperServices,
  onDeleted: (id: string) => Promise<void>,
): Promise<() => void> {
  const life = Math.round(config.idleHours * 3.6e6);
  const tick = Math.min(LONGEST_TICK, Math.ceil(life / 10));
  let uptime: number | undefined;
  let ticks = 0;
  let isStopped = false;
  let cancel = (): void => undefined;

  const step = async (): Promise<void> => {
    const isSweep = ticks++ % TICKS_PER_SWEEP === 0;
    try {
      // However late the timer is, it counts as one tick.
      if (uptime !== undefined) await store.addUptime(uptime, tick);
      uptime = await store.uptime();
      // One tick more, since a room may have been played in just before the uptime moved.
      for (const id of isSweep ? await store.deleteIdle(life + tick) : []) {
        log.info({ room: id }, 'idle room deleted');
        await onDeleted(id);
      }
    } catch (err) {
      if (!isStopped) log.error({ err }, 'sweep failed');
    }
    if (!isStopped) cancel = clock.after(tick, () => void step());
  };

  await step();
  return () => {
    isStopped = true;
    cancel();
  };
}
