import type { AddressInfo } from 'node:net';
import type { Buckets } from '../base/buckets.js';
import type { Directory } from '../socket/directory.js';
import type { openSockets, SocketServices } from '../socket/socket.js';
import type { Store } from '../store/store.js';

/** All that differs between a server on its own and a process of a cluster, in the order of use. */
export interface Backend {
  readonly store: Store;
  /** Where limits are counted, if not in this process. */
  readonly buckets?: Buckets;
  readonly sockets?: Parameters<typeof openSockets>[3];
  /** Once the sockets are open. */
  directory(services: SocketServices): Promise<Directory>;
  /** Once the server listens. */
  announce?(address: AddressInfo): Promise<void>;
  /** Throws if something that rooms depend on is away. */
  check(): Promise<void>;
  /** Once every room is saved. */
  close(): Promise<void>;
}
