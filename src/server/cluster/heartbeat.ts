import type { Redis } from 'ioredis';
import type { Logger } from 'pino';

export const BEAT = 1_000;
/** A process that has been silent for this long has lost its rooms. */
const LIFE = 6_000;
const GONE = 'gone';
const GONE_FOR = 60_000;

/** Where the other processes can reach one. */
export interface Peer {
  readonly host: string;
  readonly port: number;
}

const keyOf = (process: string): string => `kumi:1:process:${process}`;

/** Shows in Redis that this process is alive, and tells which others are. */
export class Heartbeat {
  readonly #redis: Redis;
  readonly #log: Logger;
  readonly #key: string;
  /** Since when Redis has had this process's key without a break. `null` while it is away. */
  #since: number | null = performance.now();

  constructor(redis: Redis, log: Logger, process: string) {
    this.#redis = redis;
    this.#log = log;
    this.#key = keyOf(process);
  }

  get connected(): boolean {
    return this.#since !== null;
  }

  async beat(self: Peer): Promise<void> {
    try {
      const before = await this.#redis.set(this.#key, JSON.stringify(self), 'PX', LIFE, 'GET');
      if (this.#since === null) this.#log.info('Redis is back');
      if (this.#since === null || before === null) this.#since = performance.now();
    } catch (error) {
      // Only the message: an error of this client can hold the password.
      const cause = (error as Error).message;
      if (this.#since !== null) this.#log.error({ cause }, 'cannot reach Redis');
      this.#since = null;
    }
  }

  /** After Redis has been away or emptied, silence means nothing until all have had time to beat. */
  async isGone(process: string): Promise<boolean> {
    const [theirs, own] = await this.#redis.mget(keyOf(process), this.#key);
    const steady = own !== null && performance.now() - (this.#since ?? Infinity) > LIFE;
    return theirs === GONE || (theirs === null && steady);
  }

  async find(process: string): Promise<Peer | null> {
    const text = await this.#redis.get(keyOf(process));
    return text === null || text === GONE ? null : (JSON.parse(text) as Peer);
  }

  /** Lets the others take this process's rooms at once. Failing that, they wait for its silence. */
  async leave(): Promise<void> {
    await this.#redis.set(this.#key, GONE, 'PX', GONE_FOR).catch(() => undefined);
  }
}
