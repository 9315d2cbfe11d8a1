import type { Failure, FailureReason } from '../protocol/http.js';

const ANSWERS: Partial<Record<FailureReason, readonly [status: number, message: string]>> = {
  'bad-message': [400, 'The request does not fit the protocol.'],
  'name-blank': [400, 'The name has nothing visible in it.'],
  'name-too-long': [400, 'The name is too long.'],
  'bad-card': [400, 'Some cards cannot be read, or cannot be built with this set.'],
  'too-few-cards': [400, 'The deck has too few cards for a match.'],
  'bad-origin': [403, 'Pages on other sites may not use this server.'],
  'not-host': [403, 'Only the host may do that.'],
  'no-such-room': [404, 'There is no such room. Idle rooms are deleted.'],
  outdated: [409, 'The client and the server speak different versions of the protocol.'],
  'in-match': [409, 'A match is being played.'],
  'too-many-watchers': [409, 'The room has no place left for a watcher.'],
  'too-large': [413, 'The request is too large.'],
  'too-fast': [429, 'Too many requests have come from this address.'],
  'too-many-guesses': [429, 'Too many wrong codes have come from this address.'],
  'too-many-rooms': [429, 'Too many rooms have been made from this address.'],
  'server-full': [503, 'The server has as many rooms as it can hold.'],
  unavailable: [503, 'The server is restarting, or cannot reach its store.'],
};

/** An HTTP request that is turned down, with the answer to give. */
export class RequestError extends Error {
  override name = 'RequestError';
  readonly status: number;
  readonly failure: Failure;

  constructor(reason: FailureReason, details: Partial<Failure> = {}) {
    const [status, message] = ANSWERS[reason] ?? [400, reason];
    super(message);
    this.status = status;
    this.failure = { reason, message, ...details };
  }
}
