import express, { type ErrorRequestHandler, type Request, type Router } from 'express';
import type * as z from 'zod/mini';
import { parseCode } from '../protocol/code.js';
import { PATHS, PROTOCOL, type Info, type Joined } from '../protocol/http.js';
import { nameFault, tidy } from '../protocol/name.js';
import { CREATE, DECK, JOIN } from '../protocol/schema.js';
import { readDeck } from './deck.js';
import type { Directory } from './directory.js';
import { RequestError } from './failure.js';
import type { Limit, Limits } from './limits.js';
import { inviteFor, isOwnOrigin } from './origin.js';
import { holderOf } from './roster.js';
import { hashOf, newSecret } from './secret.js';
import type { SocketServices } from './socket.js';

export interface ApiServices extends SocketServices {
  readonly directory: Directory;
  readonly limits: Limits;
  readonly publicUrl: string | null;
  readonly lanUrl: () => string | undefined;
}

/** The routes of docs/protocol.md. Codes and secrets travel in bodies, which proxies do not log. */
export function api({ store, directory, limits, publicUrl, lanUrl }: ApiServices): Router {
  const router = express.Router();
  const smallBody = express.json({ limit: '4kb', inflate: false });
  const deckBody = express.json({ limit: '512kb', inflate: false });

  /** Every try is counted before it is made, so that tries at once gain nothing. */
  const find = async (request: Request, text: string, hash: string): Promise<string> => {
    const refusal = await limits.guesses.spend(addressOf(request));
    const code = parseCode(text);
    const room = code === null ? null : await store.find('code', code);
    // One pupil's guessing must not lock the seated players of a class out.
    if (refusal && !(room && holderOf(room.roster, hash))) throw refusal;
    if (!room) throw new RequestError('no-such-room');
    await limits.guesses.refund(addressOf(request));
    return room.id;
  };

  router.use('/api', async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (!isOwnOrigin(request, publicUrl)) throw new RequestError('bad-origin');
    await spend(limits.requests, request);
    next();
  });

  router.get(`/${PATHS.info}`, (request, response) => {
    response.json({ protocol: PROTOCOL, ...inviteFor(request, publicUrl, lanUrl) } satisfies Info);
  });

  router.post(`/${PATHS.create}`, smallBody, async (request, response) => {
    const name = readName(read(CREATE, request).name);
    await spend(limits.rooms, request);
    response.json(await directory.create(name));
  });

  router.post(`/${PATHS.join}`, smallBody, async (request, response) => {
    const body = read(JOIN, request);
    if ('watch' in body) {
      const room = /^[\w-]+$/.test(body.watch) ? await store.find('watch', body.watch) : null;
      if (!room) throw new RequestError('no-such-room');
      const reservation = await directory.reserve(room.id, { hash: null, name: null });
      response.json({ secret: null, reservation } satisfies Joined);
    } else {
      const secret = body.secret ?? newSecret();
      const ticket = { hash: hashOf(secret), name: readName(body.name) };
      const id = await find(request, body.code, ticket.hash);
      response.json({ secret, reservation: await directory.reserve(id, ticket) } satisfies Joined);
    }
  });

  router.post(`/${PATHS.deck}`, deckBody, async (request, response) => {
    const body = read(DECK, request);
    const hash = hashOf(body.secret);
    await directory.bringDeck(await find(request, body.code, hash), hash, async () => {
      await spend(limits.decks, request);
      return readDeck(body);
    });
    response.json({});
  });

  return router;
}

/** Answers every error in JSON, and never with a stack. */
export function answerFailure({ log, metrics }: SocketServices): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    let refusal = error instanceof RequestError ? error : bodyFault(error);
    if (!refusal) {
      metrics.failures.inc();
      log.error({ err: error, path: request.path }, 'request failed');
      refusal = new RequestError('unavailable');
    }
    const { status, failure } = refusal;
    metrics.refusals.inc({ reason: failure.reason });
    if (response.headersSent) next(error);
    else {
      if (failure.retryAfter) response.set('Retry-After', String(failure.retryAfter));
      response.status(status).json(failure);
    }
  };
}

/** Express's own errors hold the body that it could not read, which may have a secret in it. */
function bodyFault(error: unknown): RequestError | null {
  const { status = 500 } = error as { status?: number };
  if (status >= 500) return null;
  return new RequestError(status === 413 ? 'too-large' : 'bad-message');
}

function addressOf(request: Request): string {
  return request.ip ?? 'unknown';
}

async function spend(limit: Limit, request: Request): Promise<void> {
  const refusal = await limit.spend(addressOf(request));
  if (refusal) throw refusal;
}

function read<T>(schema: z.ZodMiniType<T>, request: Request): T {
  // First, because another version's request may fit none of our schemas.
  const { protocol } = (request.body ?? {}) as { protocol?: unknown };
  if (typeof protocol === 'number' && protocol !== PROTOCOL) throw new RequestError('outdated');
  const { success, data, error } = schema.safeParse(request.body);
  if (success) return data;
  const [issue] = error.issues;
  const field = issue?.path.join('.') || 'the body';
  if (issue?.code !== 'too_big') {
    throw new RequestError('bad-message', {
      message: `The protocol does not allow ${field} as sent.`,
    });
  }
  throw new RequestError('too-large', { message: `The limit for ${field} is ${issue.maximum}.` });
}

function readName(name: string | null | undefined): string | null {
  if (name === null || name === undefined) return null;
  const fault = nameFault(name);
  if (fault) throw new RequestError(fault);
  return tidy(name);
}
