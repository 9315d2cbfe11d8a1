import {
  PATHS,
  PROTOCOL,
  type ClassRefusalReason,
  type Created,
  type CreateRequest,
  type DeckRequest,
  type EraseRequest,
  type HttpRefusal,
  type HttpRefusalReason,
  type Info,
  type Joined,
  type JoinRequest,
  type LeaveRequest,
  type Left,
  type LessonRequest,
  type RaceRequest,
  type ReportRequest,
} from '../../../protocol/http.js';
import type { CloseReason } from '../../../protocol/message.js';
import type { ReportUpdate } from '../../../protocol/report.js';
import { isGamePage, isOutage } from '../../platform/offline/answers.js';

/** Whatever can come between a player and a room: the server's reasons, and the page's own. */
export type Reason =
  | HttpRefusalReason
  | CloseReason
  | 'no-server'
  | 'intercepted'
  | 'no-sockets'
  | 'unreachable'
  | 'not-connected'
  | 'no-seat'
  | 'old-watch-link'
  | ClassReason;

/** Those that only a class's requests meet. */
export type ClassReason = ClassRefusalReason | 'no-key' | 'list-damaged';

export interface Fault extends Omit<HttpRefusal, 'reason' | 'message'> {
  readonly reason: Reason;
}

export class RoomError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.reason);
  }
}

export function faultOf(error: unknown): Fault {
  return error instanceof RoomError ? error.fault : { reason: 'unreachable' };
}

type Body<Request> = Request extends unknown ? Omit<Request, 'protocol'> : never;

export const fetchInfo = (): Promise<Info> => ask(PATHS.info, undefined, 'protocol');
export const createRoom = (body: Body<CreateRequest>): Promise<Created> =>
  ask(PATHS.create, body, 'secret');
export const findRace = (body: Body<RaceRequest>): Promise<Created> =>
  ask(PATHS.race, body, 'secret');
export const leaveRoom = (body: Body<LeaveRequest>): Promise<Left> => ask(PATHS.leave, body);
export const eraseRoom = (body: Body<EraseRequest>): Promise<unknown> => ask(PATHS.erase, body);
export const sendDeck = (body: Body<DeckRequest>): Promise<unknown> => ask(PATHS.deck, body);

/** Gives a party that has not begun a lesson's cards, in the place of any others. */
export const sendLesson = (body: Body<LessonRequest>): Promise<unknown> => ask(PATHS.lesson, body);

export function fetchReportUpdate(body: ReportRequest): Promise<ReportUpdate> {
  return ask(PATHS.report, { ...body, format: 'update' });
}

export function joinRoom(body: Body<JoinRequest>, signal: AbortSignal): Promise<Joined> {
  return ask(PATHS.join, body, 'secret', signal);
}

/** Long enough for a busy server to grade a large deck. */
const PATIENCE = 30_000;

/** `field` is one that the server's answer always has, and a stranger's JSON would lack. */
export async function ask<T>(
  path: string,
  body?: object,
  field?: keyof T,
  signal = AbortSignal.timeout(PATIENCE),
): Promise<T> {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ protocol: PROTOCOL, ...body }),
  };
  const response = await fetch(path, { signal, ...post }).catch(async () => {
    // A redirect to a sign-in on another site fails just as a lost network does.
    throw new RoomError({ reason: await causeByPage('unreachable', signal) });
  });
  const isJson = response.headers.get('content-type')?.includes('json');
  const answer = isJson ? ((await response.json()) as Partial<HttpRefusal> | null) : null;
  if (response.ok && answer && (!field || field in answer)) return answer as T;
  if (!response.ok && answer?.reason) throw new RoomError({ ...answer, reason: answer.reason });
  throw new RoomError({ reason: await causeOf(response, signal) });
}

/** Why an answer is not the server's. */
async function causeOf(response: Response, signal: AbortSignal): Promise<Reason> {
  // A gateway's error means that there is a server, and that it is down.
  if (isOutage(response.status) || response.status === 500) return 'unreachable';
  // A static host has none. It refuses the request, or answers every address with the page.
  if (!response.ok) return causeByPage('no-server', signal);
  return !response.bodyUsed && isGamePage(await response.text()) ? 'no-server' : 'intercepted';
}

/** Asks for the page itself, to learn whether the game is still what answers at this address. */
async function causeByPage(ifGame: Reason, signal: AbortSignal): Promise<Reason> {
  try {
    const page = await fetch(location.pathname, { signal, cache: 'no-store', redirect: 'manual' });
    if (isOutage(page.status)) return 'unreachable';
    return isGamePage(await page.text()) ? ifGame : 'intercepted';
  } catch {
    return 'unreachable';
  }
}
