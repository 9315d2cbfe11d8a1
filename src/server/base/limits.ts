import { isIPv6 } from 'node:net';
import { RateLimiterMemory, RateLimiterRes, type RateLimiterAbstract } from 'rate-limiter-flexible';
import type { HttpRefusalReason } from '../../protocol/http.js';
import type { Config } from './config.js';
import { RefusalError } from './refusal.js';

/** A limit on what one address may do. */
export interface Limit {
  /** Counts one use, and gives the refusal if that was one too many. */
  spend(address: string): Promise<RefusalError | null>;
  refund(address: string): Promise<unknown>;
}

export type Limits = Record<'requests' | 'rooms' | 'guesses' | 'decks' | 'races', Limit>;

/** Where the counts are kept: in this process unless another kind of limiter is given. */
export type MakeLimiter = (options: {
  keyPrefix: string;
  points: number;
  duration: number;
}) => RateLimiterAbstract;

export function createLimits(
  config: Config,
  make: MakeLimiter = (options) => new RateLimiterMemory(options),
): Limits {
  const limit = (
    name: string,
    points: number,
    duration: number,
    reason: HttpRefusalReason,
  ): Limit => {
    const limiter = make({ keyPrefix: name, points, duration });
    return {
      spend: (address) =>
        limiter.consume(networkOf(address)).then(
          () => null,
          (over: unknown) => {
            if (!(over instanceof RateLimiterRes)) throw over;
            return new RefusalError(reason, { retryAfter: Math.ceil(over.msBeforeNext / 1000) });
          },
        ),
      refund: (address) => limiter.reward(networkOf(address)),
    };
  };
  return {
    requests: limit('requests', config.requestsPerMinute, 60, 'too-fast'),
    rooms: limit('rooms', config.roomsPerHour, 3600, 'too-many-rooms'),
    guesses: limit('guesses', config.guessesPerHour, 3600, 'too-many-guesses'),
    decks: limit('decks', config.decksPerHour, 3600, 'too-fast'),
    races: limit('races', config.racesPerHour, 3600, 'too-fast'),
  };
}

/** One IPv6 subscriber has a whole /64 to choose addresses from. */
export function networkOf(address: string): string {
  const v4 = /(\d+\.){3}\d+/.exec(address)?.[0];
  if (v4 ?? !isIPv6(address)) return v4 ?? address;
  const [head = [], tail = []] = address.split('::').map((half) => half.match(/[^:]+/g) ?? []);
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Saved-up seconds of messages, for the burst after a phone's connection has stalled. */
const BURST_SECONDS = 4;

/** Says whether one more message is within a socket's rate. It makes no promise: moves are many. */
export function messageMeter(perSecond: number, now: () => number): () => boolean {
  const most = perSecond * BURST_SECONDS;
  let [credit, last] = [most, now()];
  return () => {
    const time = now();
    credit = Math.min(most, credit + ((time - last) * perSecond) / 1000) - 1;
    last = time;
    return credit >= 0;
  };
}
