import { isIPv6 } from 'node:net';
import type { HttpRefusalReason } from '../../protocol/http.js';
import type { Buckets } from './buckets.js';
import type { Config } from './config.js';
import { RefusalError } from './refusal.js';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** A page that can open no socket joins up to 30 times a minute, and a host may have three. */
const SEAT_REQUESTS_PER_MINUTE = 120;
/** Shared by all the screens of one address that have the link. */
const WATCH_REQUESTS_PER_MINUTE = 600;
/** A device that comes back online may have several homeworks' results to send. */
const PASS_REQUESTS_PER_MINUTE = 120;
/** An export or import takes one for every 50 results. */
const KEY_REQUESTS_PER_MINUTE = 600;

/** A limit on what one address, seat, watch link, pass or key may do. It refills gradually. */
export interface Limit {
  /** Counts uses, or gives the refusal if too few are left. A refused try is not counted. */
  spend(key: string, uses?: number): Promise<RefusalError | null>;
  /** Gives the refusal that `spend` would, and counts nothing. */
  check(key: string): Promise<RefusalError | null>;
  refund(key: string, uses?: number): Promise<unknown>;
}

/** What an address may make or bring. `classKb` counts the kilobytes that it adds to classes. */
export type Making = 'rooms' | 'decks' | 'races' | 'classes' | 'classKb';

export type Limits = Record<
  'requests' | 'seats' | 'watchLinks' | 'passes' | 'keys' | 'guesses' | Making,
  Limit
>;

export function createLimits(config: Config, buckets: Buckets): Limits {
  const limit = (name: string, size: number, period: number, reason: HttpRefusalReason): Limit => {
    const take = async (key: string, tokens: number): Promise<RefusalError | null> => {
      const wait = await buckets(`${name}:${key}`, { size, period }, tokens);
      return wait > 0 ? new RefusalError(reason, { retryAfter: Math.ceil(wait / 1000) }) : null;
    };
    return {
      spend: (key, uses = 1) => take(key, uses),
      check: (key) => take(key, 0),
      refund: (key, uses = 1) => take(key, -uses),
    };
  };
  return {
    requests: limit('requests', config.requestsPerMinute, MINUTE, 'too-fast'),
    seats: limit('seats', SEAT_REQUESTS_PER_MINUTE, MINUTE, 'too-fast'),
    watchLinks: limit('watch', WATCH_REQUESTS_PER_MINUTE, MINUTE, 'too-fast'),
    rooms: limit('rooms', config.roomsPerHour, HOUR, 'too-many-rooms'),
    guesses: limit('guesses', config.guessesPerHour, HOUR, 'too-many-guesses'),
    decks: limit('decks', config.decksPerHour, HOUR, 'too-fast'),
    races: limit('races', config.racesPerHour, HOUR, 'too-fast'),
    passes: limit('passes', PASS_REQUESTS_PER_MINUTE, MINUTE, 'too-fast'),
    keys: limit('keys', KEY_REQUESTS_PER_MINUTE, MINUTE, 'too-fast'),
    classes: limit('classes', config.classesPerDay, DAY, 'too-many-classes'),
    classKb: limit('class-kb', config.classMbPerDay * 1_000, DAY, 'too-fast'),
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
