import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis, type Cluster } from 'ioredis';
import type { Buckets } from '../base/buckets.js';
import { redisBuckets } from './redis-buckets.js';

const PATIENCE = 5_000;
const RECONNECT_WAIT = 250;

export interface RedisLink {
  readonly client: Redis;
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  readonly buckets: Buckets;
  close(): void;
}

class OpenPresence extends RedisPresence {
  get subscriber(): Redis | Cluster {
    return this.sub;
  }

  /** The connections outlive Colyseus, for this process's goodbye. */
  override shutdown(): void {
    this.subscriptions.removeAllListeners();
  }
}

/** Fails if Redis cannot be used now. Later it reconnects by itself, and commands fail meanwhile. */
export async function connectRedis(url: string): Promise<RedisLink> {
  const client = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    connectTimeout: PATIENCE,
    socketTimeout: PATIENCE,
    // If this greeting times out, ioredis takes the dead socket for a ready one.
    disableClientInfo: true,
    // Colyseus subscribes again. A failure of ioredis's own attempt would end the process.
    autoResubscribe: false,
    keepAlive: PATIENCE,
    disconnectTimeout: 0,
    retryStrategy: () => RECONNECT_WAIT,
  });
  const presence = new OpenPresence(client);
  const connections = [client, presence.subscriber];
  const disconnect = (): void => {
    for (const connection of connections) connection.disconnect();
  };
  try {
    for (const connection of connections) {
      // The cause comes as an event. The promise says only that the connection has closed.
      await new Promise((resolve, reject) => {
        connection.removeAllListeners('error').on('error', reject);
        connection.connect().then(resolve, reject);
      });
    }
    // One that is too old, or only for reading, would let the process start and never show it alive.
    await client.set('kumi:probe', '', 'PX', 1, 'GET');
  } catch (error) {
    disconnect();
    throw error;
  }
  // Silence is noticed only while an answer is awaited, and a subscriber asks nothing by itself.
  // The pings must not begin sooner, since a command makes a lazy client connect.
  const pinger = setInterval(
    () => void presence.subscriber.ping().catch(() => undefined),
    PATIENCE,
  );
  return {
    client,
    presence: forgiving(presence),
    driver: forgiving(listing(client)),
    buckets: redisBuckets(client),
    close() {
      clearInterval(pinger);
      disconnect();
    },
  };
}

/** A driver keeps a query that has failed, and answers every later one with it. So each has its own. */
function listing(client: Redis): RedisDriver {
  const driver = new RedisDriver(client);
  driver.query = (...args) => new RedisDriver(client).query(...args);
  return driver;
}

const EMPTY_ANSWERS: Record<string | symbol, unknown> = { channels: [], query: [], hgetall: {} };

/**
 * Colyseus leaves many of its calls unawaited, so one that failed would end the process. None of them
 * decides anything: who has a room is in the store.
 */
function forgiving<T extends object>(service: T): T {
  return new Proxy(service, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]) => {
        const result: unknown = member.apply(target, args);
        return result instanceof Promise ? result.catch(() => EMPTY_ANSWERS[name]) : result;
      };
    },
  });
}
