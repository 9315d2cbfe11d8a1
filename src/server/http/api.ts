import { setImmediate } from 'node:timers/promises';
import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Router,
} from 'express';
import type * as z from 'zod/mini';
import { PATHS, PROTOCOL, type Info, type Joined, type Network } from '../../protocol/http.js';
import { nameFault, tidy } from '../../protocol/name.js';
import { CREATE, DECK, ERASE, JOIN, LEAVE, LESSON, RACE, REPORT } from '../../protocol/schema.js';
import { NEWCOMER } from '../kinds/strangers/roster.js';
import { restored } from '../room/roster.js';
import { lessonDeck, readDeck, withoutNames } from './deck.js';
import { addressOf, Gate, smallBody } from './gate.js';
import { reportSender } from './report-sender.js';
import { mayReadReport } from './report.js';
import type { Directory } from '../socket/directory.js';
import { Queue } from '../base/queue.js';
import { RefusalError } from '../base/refusal.js';
import type { Limits } from '../base/limits.js';
import { inviteFor, isOwnOrigin } from './origin.js';
import { hashOf, newSecret } from '../base/secret.js';
import type { SocketServices } from '../socket/socket.js';

export interface ApiServices extends SocketServices {
  readonly directory: Directory;
  readonly limits: Limits;
  readonly publicUrl: string | null;
  readonly lan: () => readonly Network[];
}

/** The routes of docs/protocol.md. Codes and secrets travel in bodies, which proxies do not log. */
export function api({ store, config, directory, limits, publicUrl, lan }: ApiServices): Router {
  const router = express.Router();
  const gate = new Gate(store, limits);
  const deckBody = express.json({ limit: '512kb', inflate: false });
  const sendReport = reportSender(store);
  const reportLookUps = new Queue();

  /** A replaced key or pass must open nothing, whatever came between the edit and its room. */
  const find: Gate['find'] = async (request, given) => {
    const room = await gate.find(request, given);
    return (await directory.catchUp(room)) ? gate.find(request, given) : room;
  };

  router.use('/api', checkOrigin(publicUrl), async (request, response, next) => {
    await gate.admit(request, response);
    next();
  });

  router.get(`/${PATHS.info}`, (request, response) => {
    const invite = inviteFor(request, publicUrl, lan);
    const { raceNow: race, classes } = config;
    response.json({ protocol: PROTOCOL, ...invite, race, classes } satisfies Info);
  });

  router.post(`/${PATHS.create}`, smallBody, async (request, response) => {
    const { name, look = null, party } = read(CREATE, request);
    const host = { name: readName(name), look };
    await gate.spend(request, 'rooms');
    response.json(await directory.create(host, party));
  });

  router.post(`/${PATHS.race}`, smallBody, async (request, response) => {
    const { look = null, rival } = read(RACE, request);
    if (!config.raceNow) throw new RefusalError('not-allowed');
    await gate.spend(request, 'races');
    response.json(await directory.race({ look, rival: rival ?? NEWCOMER }));
  });

  router.post(`/${PATHS.join}`, smallBody, async (request, response) => {
    const body = read(JOIN, request);
    if ('watch' in body) {
      const room = await find(request, body);
      const ticket = { hash: null, name: null, watch: body.watch, batch: body.batch };
      const reservation = await directory.reserve(room.id, ticket);
      response.json({ secret: null, reservation } satisfies Joined);
    } else {
      const secret = body.secret ?? newSecret();
      const { look, openedAt, retry, batch, as } = body;
      const [hash, name] = [hashOf(secret), readName(body.name)];
      const transfer = body.transfer ? hashOf(body.transfer) : undefined;
      const { id, roster } = await find(request, body);
      const own = roster.class
        ? { name: null, passes: body.passes?.map(hashOf), network: addressOf(request) }
        : { name };
      const ticket = { ...own, hash, look, transfer, openedAt, retry, batch, as };
      const reservation = await directory.reserve(id, ticket);
      response.json({
        secret,
        reservation,
        ...(roster.class && { nameless: true }),
      } satisfies Joined);
    }
  });

  router.post(`/${PATHS.leave}`, smallBody, async (request, response) => {
    const body = read(LEAVE, request);
    const hash = hashOf(body.secret);
    const { id } = await find(request, body);
    response.json({ ...(await directory.leave(id, hash)) });
  });

  router.post(`/${PATHS.erase}`, smallBody, async (request, response) => {
    const body = read(ERASE, request);
    const hash = hashOf(body.secret);
    const { id, roster } = await find(request, body);
    if (body.report !== undefined) {
      if (!mayReadReport(restored(roster), hash)) throw new RefusalError('not-host');
      const [first] = await store.records(id);
      if (first?.party !== body.report) throw new RefusalError('newer-party');
    }
    await directory.erase(id, hash);
    response.json({});
  });

  router.post(`/${PATHS.deck}`, deckBody, async (request, response) => {
    const body = read(DECK, request);
    const hash = hashOf(body.secret);
    const { id, roster } = await find(request, body);
    await directory.bringDeck(id, hash, async () => {
      await gate.spend(request, 'decks');
      return readDeck(roster.class ? withoutNames(body) : body);
    });
    response.json({});
  });

  router.post(`/${PATHS.lesson}`, smallBody, async (request, response) => {
    const body = read(LESSON, request);
    const { id } = await find(request, body);
    await directory.bringDeck(id, hashOf(body.secret), async () => {
      await gate.spend(request, 'decks');
      return lessonDeck(body.idea);
    });
    response.json({});
  });

  router.post(`/${PATHS.report}`, smallBody, async (request, response) => {
    const body = read(REPORT, request);
    // One in each turn of the event loop, or a hundred look-ups together would delay verdicts.
    await reportLookUps.run(() => setImmediate());
    const hash = hashOf(body.secret ?? '');
    const { id, seq, roster } = await find(request, body);
    if (!mayReadReport(restored(roster), hash)) throw new RefusalError('not-host');
    // Returned, so that the roster is not held while a slow reader reads.
    return sendReport({ id, seq }, body, response);
  });

  return router.use(refundOutage(gate));
}

/** Refuses other sites' pages, and keeps the answer out of caches. */
export function checkOrigin(publicUrl: string | null): RequestHandler {
  return (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (!isOwnOrigin(request, publicUrl)) throw new RefusalError('bad-origin');
    next();
  };
}

export function refundOutage(gate: Gate): ErrorRequestHandler {
  return async (error: unknown, request, _, next) => {
    if ((refusalOf(error)?.refusal.reason ?? 'unavailable') === 'unavailable') {
      await gate.refund(request);
    }
    next(error);
  };
}

/** Answers every error in JSON, and never with a stack. */
export function answerError({ log, metrics }: SocketServices): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    let refusal = refusalOf(error);
    if (!refusal) {
      metrics.failures.inc();
      log.error({ err: error, path: request.path }, 'request failed');
      refusal = new RefusalError('unavailable');
    }
    const { status, refusal: body } = refusal;
    metrics.refusals.inc({ reason: body.reason });
    if (response.headersSent) next(error);
    else {
      if (body.retryAfter) response.set('Retry-After', String(body.retryAfter));
      response.status(status).json(body);
    }
  };
}

/** `null` for a failure of the server's own. */
function refusalOf(error: unknown): RefusalError | null {
  if (error instanceof RefusalError) return error;
  // Express's own errors hold the body that it could not read, which may have a secret in it.
  const { status = 500 } = error as { status?: number };
  if (status >= 500) return null;
  return new RefusalError(status === 413 ? 'too-large' : 'bad-message');
}

export function read<T>(schema: z.ZodMiniType<T>, request: Request): T {
  // The version is checked first, because another version's request may fit none of our schemas.
  const { protocol } = (request.body ?? {}) as { protocol?: unknown };
  if (typeof protocol === 'number' && protocol !== PROTOCOL) throw new RefusalError('outdated');
  const { success, data, error } = schema.safeParse(request.body);
  if (success) return data;
  const [issue] = error.issues;
  const field = issue?.path.join('.') || 'the body';
  if (issue?.code !== 'too_big') {
    throw new RefusalError('bad-message', {
      message: `The protocol does not allow ${field} as sent.`,
    });
  }
  throw new RefusalError('too-large', { message: `The limit for ${field} is ${issue.maximum}.` });
}

function readName(name: string | null | undefined): string | null {
  if (name === null || name === undefined) return null;
  const fault = nameFault(name);
  if (fault) throw new RefusalError(fault);
  return tidy(name);
}
