import type { HttpRefusal, HttpRefusalReason } from '../../protocol/http.js';

const ANSWERS: Partial<Record<HttpRefusalReason, readonly [status: number, message: string]>> = {
  'bad-message': [400, 'The request does not fit the protocol.'],
  'name-blank': [400, 'The name has nothing visible in it.'],
  'name-too-long': [400, 'The name is too long.'],
  'bad-card': [400, 'Some cards cannot be read, or cannot be built with this set.'],
  'too-few-cards': [400, 'The deck has too few cards for a match.'],
  'bad-origin': [403, 'Pages on other sites may not use this server.'],
  'not-allowed': [403, 'This server does not allow that.'],
  'not-host': [403, 'Only the host may do that.'],
  removed: [403, 'The host has removed this player from the room.'],
  moved: [403, 'The seat has moved to another device.'],
  'room-locked': [403, 'The host has locked the room.'],
  'link-used': [404, 'The link to that seat has been used, or a newer one was made.'],
  'no-such-room': [404, 'There is no such room. Idle rooms are deleted.'],
  'no-such-class': [404, 'This server has no class with that key.'],
  'no-such-pass': [404, 'This server has no pupil with that pass.'],
  'no-such-pupil': [404, 'The class has no pupil with that number.'],
  'no-such-homework': [404, 'There is no such homework.'],
  outdated: [409, 'The client and the server speak different versions of the protocol.'],
  'party-full': [409, 'The party has as many players as it can hold.'],
  replaced: [409, 'A tab that was opened later has this seat.'],
  'already-seated': [409, 'This secret holds another seat, which the room needs.'],
  'newer-party': [409, 'The room has gone on to another party since that report.'],
  'in-match': [409, 'A match is being played.'],
  'too-many-watchers': [409, 'The room has no place left for a watcher.'],
  'pass-taken': [409, 'A pupil on this server already has one of those passes.'],
  'list-changed': [409, 'The class has been edited since that version.'],
  'too-many-pupils': [409, 'The class has as many pupils as it can hold.'],
  'too-much-homework': [409, 'The class has as much homework as it can hold.'],
  'too-many-results': [409, 'A pupil has as many cards as a record can hold.'],
  'key-replaced': [410, 'The class has a newer key.'],
  'class-erased': [410, 'The class has been erased.'],
  'class-expired': [410, 'The class has been erased, since nobody opened it.'],
  'pass-replaced': [410, 'The pupil has a newer pass.'],
  'pass-erased': [410, 'The pupil or their class has been erased.'],
  'too-large': [413, 'The request is too large.'],
  'too-fast': [429, 'Too many requests have come from this address.'],
  'too-many-guesses': [429, 'Too many wrong codes have come from this address.'],
  'too-many-rooms': [429, 'Too many rooms have been made from this address.'],
  'too-many-classes': [429, 'Too many classes have been made from this address.'],
  'server-full': [503, 'The server has as many rooms as it can hold.'],
  unavailable: [503, 'The server is restarting, or cannot reach its store.'],
};

/** An HTTP request that is turned down, with the answer to give. */
export class RefusalError extends Error {
  override name = 'RefusalError';
  readonly status: number;
  readonly refusal: HttpRefusal;

  constructor(reason: HttpRefusalReason, details: Partial<HttpRefusal> = {}) {
    const [status, message] = ANSWERS[reason] ?? [400, reason];
    super(message);
    this.status = status;
    this.refusal = { reason, message, ...details };
  }
}
