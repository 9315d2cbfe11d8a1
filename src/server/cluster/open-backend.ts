import type { Logger } from 'pino';
import type { Config } from '../base/config.js';
import { Directory } from '../socket/directory.js';
import { LocalRooms } from '../socket/rooms.js';
import { lockFolder } from '../store/lock.js';
import { sqlite } from '../store/sqlite.js';
import { Store } from '../store/store.js';
import type { Backend } from './backend.js';

/** Each kind's libraries are loaded only if it is the one in use. */
export async function openBackend(config: Config, folder: string, log: Logger): Promise<Backend> {
  if (config.cluster) {
    const { joinCluster } = await import('./cluster.js');
    return joinCluster(config.cluster, log);
  }
  try {
    return await openFolder(folder);
  } catch (cause) {
    throw new Error(`cannot keep rooms in ${folder}: ${(cause as Error).message}`, { cause });
  }
}

async function openFolder(folder: string): Promise<Backend> {
  const unlock = lockFolder(folder);
  try {
    const store = await Store.open(sqlite(folder));
    return {
      store,
      directory: (services) => Promise.resolve(new Directory(services, new LocalRooms(services))),
      check: () => store.check(),
      close: () => store.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
