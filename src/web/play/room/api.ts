import {
  PATHS,
  PROTOCOL,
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
  type RaceRequest,
  type ReportRequest,
} from '../../../protocol/http.js';
import type { CloseReason } from '../../../protocol/message.js';
import type { ReportUpdate } from '../../../protocol/report.js';

/** Whatever can come between a player and a room: the server's reasons, and the page's own. */
export type Reason =
  | HttpRefusalReason
  | CloseReason
  | 'no-server'
  | 'no-sockets'
  | 'unreachable'
  | 'not-connected'
  | 'no-seat'
  | 'old-watch-link';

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

export const fetchInfo = (): Promise<Info> => ask(PATHS.info);
export const createRoom = (body: Body<CreateRequest>): Promise<Created> => ask(PATHS.create, body);
export const findRace = (body: Body<RaceRequest>): Promise<Created> => ask(PATHS.race, body);
export const leaveRoom = (body: Body<LeaveRequest>): Promise<Left> => ask(PATHS.leave, body);
export const eraseRoom = (body: Body<EraseRequest>): Promise<unknown> => ask(PATHS.erase, body);
export const sendDeck = (body: Body<DeckRequest>): Promise<unknown> => ask(PATHS.deck, body);

export function fetchReportUpdate(body: ReportRequest): Promise<ReportUpdate> {
  return ask(PATHS.report, { ...body, format: 'update' });
}

export function joinRoom(body: Body<JoinRequest>, signal: AbortSignal): Promise<Joined> {
  return ask(PATHS.join, body, signal);
}

/** Long enough for a busy server to grade a large deck. */
const PATIENCE = 30_000;

async function ask<T>(
  path: string,
  body?: object,
  signal = AbortSignal.timeout(PATIENCE),
): Promise<T> {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ protocol: PROTOCOL, ...body }),
  };
  const response = await fetch(path, { signal, ...post });
  const isJson = response.headers.get('content-type')?.includes('json');
  const answer = isJson ? ((await response.json()) as Partial<HttpRefusal> | null) : null;
  if (response.ok && answer) return answer as T;
  if (answer?.reason) throw new RoomError({ ...answer, reason: answer.reason });
  // A gateway's error means that there is a server, and that it is down. A static host has none.
  const down = response.status >= 502 || [408, 429, 500].includes(response.status);
  throw new RoomError({ reason: down ? 'unreachable' : 'no-server' });
}
