import { spawn } from 'node:child_process';
import { freePort, until, type Engine } from './engine.js';

/** WebKitGTK's MiniBrowser, through WebDriver. It needs a display, such as `xvfb-run` gives. */
export async function webkit(): Promise<Engine> {
  const port = await freePort();
  const child = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const url = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(url, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await until('WebKitWebDriver', () => send('GET', 'status'));
  const { sessionId, capabilities } = await send<{
    sessionId: string;
    capabilities: { browserVersion: string };
  }>('POST', 'session', { capabilities: {} });
  const session = `session/${sessionId}`;
  const evaluate = <T>(expression: string): Promise<T> =>
    send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    finger: 'mouse',
    open: (url) => send('POST', `${session}/url`, { url }),
    async resize(width, height) {
      const toolbar = await evaluate<number>('outerHeight - innerHeight');
      await send('POST', `${session}/window/rect`, { width, height: height + toolbar });
    },
    evaluate,
    perform: (actions) => send('POST', `${session}/actions`, { actions }),
    screenshot: () => send('GET', `${session}/screenshot`),
    async close() {
      await send('DELETE', session).finally(() => child.kill());
    },
  };
}
