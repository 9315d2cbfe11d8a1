import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker } from '@colyseus/core';
import type { Logger } from 'pino';
import type { Backend } from './backend.js';
import type { ClusterConfig } from '../base/config.js';
import { Directory } from '../socket/directory.js';
import { RefusalError } from '../base/refusal.js';
import { LocalRooms } from '../socket/rooms.js';
import { Store } from '../store/store.js';
import { postgres } from './postgres.js';
import { BEAT, Heartbeat, type Peer } from './heartbeat.js';
import { holdLibraryOutput } from './library-output.js';
import { connectRedis } from './redis.js';
import { relayer } from './relay.js';
import { Router } from './router.js';

const CHECK_EVERY = 5_000;

/** Rooms in PostgreSQL, shared with the other processes that use the same Redis. */
export async function joinCluster(config: ClusterConfig, log: Logger): Promise<Backend> {
  const logLibraryOutput = holdLibraryOutput(log);
  const redis = await connectRedis(config.redisUrl).catch(blame('Redis at REDIS_URL'));
  const store = await Store.open(postgres(config.databaseUrl, log)).catch((error: unknown) => {
    redis.close();
    return blame('PostgreSQL at DATABASE_URL')(error);
  });
  const timers: NodeJS.Timeout[] = [];
  let heartbeat: Heartbeat | undefined;
  let relay: ((request: IncomingMessage) => boolean) | undefined;
  let router: Router | undefined;

  return {
    store,
    buckets: redis.buckets,
    sockets: {
      // A room is loaded by the process that has claimed it, never where Colyseus would choose.
      setup: [redis.presence, redis.driver, undefined, () => Promise.resolve(matchMaker.processId)],
      relay: (request) => relay?.(request) ?? false,
    },
    async directory(services) {
      const self = matchMaker.processId;
      const local = new LocalRooms(services, self);
      heartbeat = new Heartbeat(redis.client, log, self);
      relay = relayer(heartbeat, services);
      router = new Router({ ...services, self, local, heartbeat, presence: redis.presence });
      await router.listen();
      return new Directory(services, local, router);
    },
    async announce({ address, port }: AddressInfo) {
      // On all interfaces, the one that leads to Redis is the likeliest to lead to the others.
      const everywhere = address === '::' || address === '0.0.0.0';
      const host = everywhere ? (redis.client.stream.localAddress ?? address) : address;
      const self: Peer = { host, port };
      const check = (): void =>
        void router?.dropLost().catch((error: unknown) => {
          log.error({ cause: causeOf(error) }, 'cannot reach PostgreSQL');
        });
      await heartbeat?.beat(self);
      timers.push(
        setInterval(() => void heartbeat?.beat(self), BEAT),
        setInterval(check, CHECK_EVERY),
      );
      log.info({ process: matchMaker.processId, name: config.name, ...self }, 'joined the cluster');
      logLibraryOutput();
    },
    async check() {
      await store.check();
      if (!heartbeat?.connected) {
        throw new RefusalError('unavailable', { message: 'The server cannot reach Redis.' });
      }
    },
    async close() {
      timers.forEach(clearInterval);
      await heartbeat?.leave();
      redis.close();
      await store.close();
    },
  };
}

function blame(service: string): (error: unknown) => never {
  return (error) => {
    throw new Error(`cannot use ${service}: ${causeOf(error)}`);
  };
}

/** A name with several addresses fails with an error for each, and no message of its own. */
function causeOf(error: unknown): string {
  return error instanceof AggregateError ? causeOf(error.errors[0]) : (error as Error).message;
}
