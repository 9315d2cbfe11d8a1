import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import WebSocket from 'ws';
import { freePort, until, type Engine } from './engine.js';

interface Reply {
  readonly id?: number;
  readonly error?: string;
  readonly result: unknown;
}

/** Headless Firefox, through WebDriver BiDi. */
export async function firefox(): Promise<Engine> {
  const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), 'kumi-firefox-'))];
  const args = ['--headless', '--profile', profile, `--remote-debugging-port=${port}`];
  const child = spawn('firefox-esr', args, { stdio: 'ignore' });
  const socket = await until('Firefox', async () => {
    const attempt = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(attempt, 'open');
    return attempt;
  });

  const waiting = new Map<number | undefined, (reply: Reply) => void>();
  socket.on('message', (data: Buffer) => {
    const reply = JSON.parse(data.toString()) as Reply;
    waiting.get(reply.id)?.(reply);
  });
  async function send<T>(method: string, params: object): Promise<T> {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, method, params }));
    const reply = await new Promise<Reply>((done) => waiting.set(id, done));
    if (reply.error) throw new Error(`${method}: ${JSON.stringify(reply)}`);
    return reply.result as T;
  }

  const session = await send<{ capabilities: { browserVersion: string } }>('session.new', {
    capabilities: {},
  });
  const { context } = await send<{ context: string }>('browsingContext.create', { type: 'tab' });
  return {
    version: `Firefox ${session.capabilities.browserVersion}`,
    finger: 'touch',
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    resize: (width, height) =>
      send('browsingContext.setViewport', { context, viewport: { width, height } }),
    async evaluate<T>(expression: string) {
      const outcome = await send<{ result?: { value: string } }>('script.evaluate', {
        expression: `Promise.resolve(${expression}).then((value) => JSON.stringify(value ?? null))`,
        target: { context },
        awaitPromise: true,
      });
      if (!outcome.result) throw new Error(JSON.stringify(outcome));
      return JSON.parse(outcome.result.value) as T;
    },
    perform: (actions) => send('input.performActions', { context, actions }),
    screenshot: async () =>
      (await send<{ data: string }>('browsingContext.captureScreenshot', { context })).data,
    async close() {
      child.kill();
      await once(child, 'exit');
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
