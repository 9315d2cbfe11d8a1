import type { Logger } from 'pino';
import type { ClassAnswer } from '../../protocol/class-requests.js';
import type { Directory } from '../socket/directory.js';
import type { ClassStore } from '../store/class-rows.js';
import type { Body, RouteName } from './schema.js';
import type { Purpose } from './space.js';

/** What one request has to work with. */
export interface Context extends ClassStore {
  readonly log: Pick<Logger, 'info'>;
  readonly directory: Directory;
  /** Counts a new room toward the address's limit, or throws. */
  readonly countRoom: () => Promise<void>;
  /** Counts a new class toward the address's limit, or throws. */
  readonly countClass: () => Promise<void>;
  /** Counts bytes toward the address's limit and the server's, or throws. */
  readonly countBytes: (bytes: number, purpose: Purpose) => Promise<void>;
}

export type Handler<Name extends RouteName> = (
  body: Body<Name>,
  context: Context,
) => Promise<ClassAnswer<Name>>;
