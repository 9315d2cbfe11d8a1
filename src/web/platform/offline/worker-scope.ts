// What the worker uses of its global scope. TypeScript's own `webworker` types cannot share a
// project with `dom`.

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends ExtendableEvent {
  readonly request: Request;
  readonly resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

/** One file of the build, as `scripts/pwa.ts` lists it. */
interface BuiltFile {
  readonly url: string;
  /** Its SHA-256, in base 64. */
  readonly revision: string;
  /** For the page: its script and its styles. */
  readonly loads?: readonly string[];
}

interface WorkerEvents {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & {
    readonly data: unknown;
    readonly source: Pick<MessagePort, 'postMessage'>;
  };
  fetch: FetchEvent;
}

export interface WorkerScope {
  /** The build writes the list of files here. */
  readonly __WB_MANIFEST: readonly BuiltFile[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    get(id: string): Promise<unknown>;
    matchAll(): Promise<readonly { readonly id: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
}
