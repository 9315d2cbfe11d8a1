import express, { type ErrorRequestHandler, type Request, type Router } from 'express';
import type * as z from 'zod/mini';
import { parseCode } from '../../protocol/code.js';
import { PATHS, PROTOCOL, type Info, type Joined, type Network } from '../../protocol/http.js';
import { nameFault, tidy } from '../../protocol/name.js';
import { reportCsv } from '../../reports/csv.js';
import { CREATE, DECK, JOIN, LEAVE, RACE, REPORT } from '../../protocol/schema.js';
import { NEWCOMER } from '../room/quick-roster.js';
import { restored } from '../room/roster.js';
import type { StoredRoster } from '../store/shapes.js';
import { readDeck } from './deck.js';
import { mayReadReport, reportOf } from './report.js';
import type { Directory } from '../socket/directory.js';
import { RefusalError } from '../base/refusal.js';
import type { Limit, Limits } from '../base/limits.js';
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
  const smallBody = express.json({ limit: '4kb', inflate: false });
  const deckBody = express.json({ limit: '512kb', inflate: false });

  /**
   * Finds a room by its code. Each try counts as a guess before the look-up, and is refunded if it
   * was right, so that parallel guesses cannot beat the limit.
   */
  const find = async (
    request: Request,
    text: string,
    hash: string,
  ): Promise<{ id: string; roster: StoredRoster }> => {
    const refusal = await limits.guesses.spend(addressOf(request));
    const code = parseCode(text);
    const room =
      code === null ? null : await refundFault(limits.guesses, request, store.find('code', code));
    if (!room) throw refusal ?? new RefusalError('no-such-room');
    await limits.guesses.refund(addressOf(request));
    // One pupil's guessing must not lock the seated players of a class out.
    const { members, desk } = room.roster;
    if (refusal && ![...members, desk].some((holder) => holder?.hash === hash)) throw refusal;
    return room;
  };

  router.use('/api', async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (!isOwnOrigin(request, publicUrl)) throw new RefusalError('bad-origin');
    await spend(limits.requests, request);
    next();
  });

  router.get(`/${PATHS.info}`, (request, response) => {
    const invite = inviteFor(request, publicUrl, lan);
    response.json({ protocol: PROTOCOL, ...invite, race: config.raceNow } satisfies Info);
  });

  router.post(`/${PATHS.create}`, smallBody, async (request, response) => {
    const { name, look = null, party } = read(CREATE, request);
    const host = { name: readName(name), look };
    await spend(limits.rooms, request);
    response.json(await refundFault(limits.rooms, request, directory.create(host, party)));
  });

  router.post(`/${PATHS.race}`, smallBody, async (request, response) => {
    const { look = null, rival } = read(RACE, request);
    if (!config.raceNow) throw new RefusalError('not-allowed');
    await spend(limits.races, request);
    const seating = directory.race({ look, rival: rival ?? NEWCOMER });
    response.json(await refundFault(limits.races, request, seating));
  });

  router.post(`/${PATHS.join}`, smallBody, async (request, response) => {
    const body = read(JOIN, request);
    if ('watch' in body) {
      const room = /^[\w-]+$/.test(body.watch) ? await store.find('watch', body.watch) : null;
      if (!room) throw new RefusalError('no-such-room');
      const ticket = { hash: null, name: null, batch: body.batch };
      const reservation = await directory.reserve(room.id, ticket);
      response.json({ secret: null, reservation } satisfies Joined);
    } else {
      const secret = body.secret ?? newSecret();
      const { look, openedAt, retry, batch, as } = body;
      const [hash, name] = [hashOf(secret), readName(body.name)];
      const transfer = body.transfer ? hashOf(body.transfer) : undefined;
      const ticket = { hash, name, look, transfer, openedAt, retry, batch, as };
      const { id } = await find(request, body.code, hash);
      response.json({ secret, reservation: await directory.reserve(id, ticket) } satisfies Joined);
    }
  });

  router.post(`/${PATHS.leave}`, smallBody, async (request, response) => {
    const body = read(LEAVE, request);
    const hash = hashOf(body.secret);
    const { id } = await find(request, body.code, hash);
    await directory.leave(id, hash);
    response.json({});
  });

  router.post(`/${PATHS.deck}`, deckBody, async (request, response) => {
    const body = read(DECK, request);
    const hash = hashOf(body.secret);
    const { id } = await find(request, body.code, hash);
    await directory.bringDeck(id, hash, async () => {
      await spend(limits.decks, request);
      return readDeck(body);
    });
    response.json({});
  });

  router.post(`/${PATHS.report}`, smallBody, async (request, response) => {
    const { code, secret, format } = read(REPORT, request);
    const hash = hashOf(secret ?? '');
    const room = await find(request, code, hash);
    const roster = restored(room.roster);
    if (!mayReadReport(roster, hash)) throw new RefusalError('not-host');
    const report = reportOf(room.id, roster, await store.records(room.id));
    if (format === 'json') response.json(report);
    else response.type('text/csv').send(reportCsv(report));
  });

  return router;
}

/** Answers every error in JSON, and never with a stack. */
export function answerError({ log, metrics }: SocketServices): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    let refusal = error instanceof RefusalError ? error : bodyRefusal(error);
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

/** Express's own errors hold the body that it could not read, which may have a secret in it. */
function bodyRefusal(error: unknown): RefusalError | null {
  const { status = 500 } = error as { status?: number };
  if (status >= 500) return null;
  return new RefusalError(status === 413 ? 'too-large' : 'bad-message');
}

function addressOf(request: Request): string {
  return request.ip ?? 'unknown';
}

async function spend(limit: Limit, request: Request): Promise<void> {
  const refusal = await limit.spend(addressOf(request));
  if (refusal) throw refusal;
}

/** Refunds a try that failed through the server's own fault. */
async function refundFault<T>(limit: Limit, request: Request, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    const isFault = !(error instanceof RefusalError) || error.refusal.reason === 'unavailable';
    if (isFault) await limit.refund(addressOf(request));
    throw error;
  }
}

function read<T>(schema: z.ZodMiniType<T>, request: Request): T {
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
