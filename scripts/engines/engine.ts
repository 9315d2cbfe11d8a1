import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** How long one wait may last, in milliseconds. */
const PATIENCE = 45_000;

/** A browser that Playwright cannot drive as Debian ships it. */
export interface Engine {
  readonly version: string;
  /** The kind of pointer that stands for a finger: not every driver can touch. */
  readonly finger: 'touch' | 'mouse';
  open(url: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  /** The value of an expression in the page. It may be a promise, of anything that JSON can hold. */
  evaluate<T>(expression: string): Promise<T>;
  /** WebDriver's input sources, with their actions. */
  perform(sources: object[]): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.close();
  return port;
}

/** Tries again until there is a value that is not falsy. */
export async function until<T>(what: string, attempt: () => Promise<T>): Promise<NonNullable<T>> {
  let cause: unknown;
  const end = Date.now() + PATIENCE;
  while (Date.now() < end) {
    try {
      const value = await attempt();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    await sleep(200);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
