// Which limits a request counts toward. A school shares one address, so whoever has a place in a
// room or a class is counted apart from it, and what the server could not answer is not counted.
import express, { type Request, type RequestHandler, type Response } from 'express';
import { parseCode } from '../../protocol/code.js';
import { MAX_PASSES } from '../../protocol/pass.js';
import { networkOf, type Limit, type Limits, type Making } from '../base/limits.js';
import { Queue } from '../base/queue.js';
import { RefusalError } from '../base/refusal.js';
import { hashOf } from '../base/secret.js';
import { pupilsIn } from '../kinds/party/pupils.js';
import type { StoredRoster } from '../store/shapes.js';
import type { FoundRoom, Store } from '../store/store.js';

export const smallBody: RequestHandler = express.json({ limit: '4kb', inflate: false });

/** Past an address's limit, a class's request is read up to this. Any pupil's fits. */
const KB_OVER_LIMIT = 64;

/** The fields of a request that name a room, and that may show a place in it. */
interface Credentials {
  readonly watch?: unknown;
  readonly code?: unknown;
  readonly secret?: unknown;
  readonly transfer?: unknown;
  readonly passes?: unknown;
}

/** A limit, and whose use of it. */
export type Account = readonly [limit: Limit, key: string];

export class Gate {
  readonly #store: Pick<Store, 'find'>;
  readonly #limits: Limits;
  /** What each request has been counted toward so far. */
  readonly #spent = new WeakMap<Request, Map<Limit, { key: string; uses: number }>>();
  /** A flood's look-ups go one at a time, which leaves the database to the rooms that are saving. */
  readonly #overLimit = new Queue();

  constructor(store: Pick<Store, 'find'>, limits: Limits) {
    this.#store = store;
    this.#limits = limits;
  }

  /**
   * Counts a request toward its address. Past that limit it goes on only if it shows a place in a
   * room, and finding out costs at most a small body and one read.
   */
  async admit(request: Request, response: Response): Promise<void> {
    const refusal = await this.#spend(request, [this.#limits.requests, addressOf(request)]);
    if (!refusal) return;
    // A body that cannot be read shows nothing, so its error is dropped.
    await new Promise((done) => smallBody(request, response, done));
    const given = (request.body ?? {}) as Credentials;
    if (!(given.watch ?? given.secret ?? given.transfer ?? given.passes)) throw refusal;
    const room = await this.#overLimit.run(async () =>
      request.socket.destroyed ? null : this.#lookUp(given),
    );
    const own = room && this.#ownAccount(request, given, room);
    const last = own ? await this.#spend(request, own) : refusal;
    if (last) throw last;
  }

  /**
   * Reads the body of a request that may show a class's key or pass, and counts it toward that, or
   * else toward its address. Neither can be guessed, so wrong ones never keep a right one out.
   */
  async admitHolder(
    request: Request,
    response: Response,
    kilobytes: number,
    accountOf: (request: Request) => Promise<Account | null>,
  ): Promise<void> {
    const refusal = await this.#spend(request, [this.#limits.requests, addressOf(request)]);
    const limit = 1024 * (refusal ? Math.min(kilobytes, KB_OVER_LIMIT) : kilobytes);
    const body: RequestHandler = express.json({ limit, inflate: false });
    const fault = await new Promise<unknown>((done) => body(request, response, done));
    if (fault instanceof Error) throw refusal ?? fault;
    if (!refusal) {
      const own = await accountOf(request);
      if (own) await this.#moveTo(request, own);
      return;
    }
    const own = await this.#overLimit.run(async () =>
      request.socket.destroyed ? null : accountOf(request),
    );
    const last = own ? await this.#spend(request, own) : refusal;
    if (last) throw last;
  }

  /** Counts a request toward one more of its address's limits. */
  async spend(request: Request, limit: Making, uses = 1): Promise<void> {
    const refusal = await this.#spend(request, [this.#limits[limit], addressOf(request)], uses);
    if (refusal) throw refusal;
  }

  /**
   * Finds the room that a request names. Only a wrong code uses up a guess, but with none left a
   * right one is refused in the same words, or the answer would still tell them apart.
   */
  async find(request: Request, given: Credentials): Promise<FoundRoom> {
    const { guesses } = this.#limits;
    const room = await this.#lookUp(given);
    if (!room) {
      // A watch token is too long to be guessed.
      const refusal = given.watch === undefined ? await guesses.spend(addressOf(request)) : null;
      throw refusal ?? new RefusalError('no-such-room');
    }
    const own = this.#ownAccount(request, given, room);
    if (own) await this.#moveTo(request, own);
    else {
      const refusal = await guesses.check(addressOf(request));
      if (refusal) throw refusal;
    }
    return room;
  }

  /** Gives back all that a request was counted toward. */
  async refund(request: Request): Promise<void> {
    const spent = [...(this.#spent.get(request) ?? [])];
    this.#spent.delete(request);
    await Promise.all(spent.map(([limit, { key, uses }]) => limit.refund(key, uses)));
  }

  async #spend(request: Request, [limit, key]: Account, uses = 1): Promise<RefusalError | null> {
    const refusal = await limit.spend(key, uses);
    const spent = this.#spent.get(request) ?? new Map<Limit, { key: string; uses: number }>();
    const all = uses + (spent.get(limit)?.uses ?? 0);
    if (!refusal) this.#spent.set(request, spent.set(limit, { key, uses: all }));
    return refusal;
  }

  /** Takes a request off its address's count, unless the place's own limit is used up. */
  async #moveTo(request: Request, own: Account): Promise<void> {
    const { requests } = this.#limits;
    const spent = this.#spent.get(request);
    if (!spent?.has(requests) || (await this.#spend(request, own))) return;
    spent.delete(requests);
    await requests.refund(addressOf(request));
  }

  async #lookUp({ watch, code }: Credentials): Promise<FoundRoom | null> {
    if (watch !== undefined) return isToken(watch) ? this.#store.find('watch', watch) : null;
    const parsed = typeof code === 'string' ? parseCode(code) : null;
    return parsed === null ? null : this.#store.find('code', parsed);
  }

  /** `null` for someone who has no place in the room yet. */
  #ownAccount(request: Request, given: Credentials, { id, roster }: FoundRoom): Account | null {
    const { seats, watchLinks } = this.#limits;
    if (given.watch !== undefined) return [watchLinks, `${id}:${addressOf(request)}`];
    const passes: unknown[] = Array.isArray(given.passes) ? given.passes.slice(0, MAX_PASSES) : [];
    const hashes = [given.secret, given.transfer, ...passes].filter(isToken).map(hashOf);
    const hash = hashes.find((one) => opensPlace(roster, one));
    return hash === undefined ? null : [seats, hash];
  }
}

/** Whether this hash is of a player's, watcher's or host's device's secret, a link or a pass. */
function opensPlace(roster: StoredRoster, hash: string): boolean {
  const { members, desk, watchers = [] } = roster;
  const places = [...members, desk];
  return (
    watchers.includes(hash) ||
    pupilsIn(roster).some(({ pass }) => pass === hash) ||
    places.some((place) => place?.hash === hash || place?.transfer === hash)
  );
}

function isToken(value: unknown): value is string {
  return typeof value === 'string' && /^[\w-]+$/.test(value);
}

export function addressOf(request: Request): string {
  return networkOf(request.ip ?? 'unknown');
}
