// Classes on the built server. Their rules are tested in src/server/classes.
import { cpSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { open } from '../support/class-teacher.js';
import { askClass, classRefusal, makeClass, sendTry, setHomework } from '../support/class.js';
import { startServer, TestServer } from '../support/server.js';

const info = async ({ url }) => (await fetch(`${url}api/info`)).json();

async function serve(env = {}) {
  const server = await startServer({ env });
  onTestFinished(() => server.stop());
  return server;
}

test('a result outlives a crash, and the log has no key, pass or list', async () => {
  const server = await serve({ KUMI_LOG_LEVEL: 'debug' });
  const made = await makeClass(server.url);
  const [homework, [pupil]] = [await setHomework(made), made.pupils];
  await sendTry(made, pupil, homework, 0, 'given-up');
  await server.restart('SIGKILL');
  expect((await sendTry(made, pupil, homework, 0)).result).toBe('gave-up');
  const { list } = await open(made);
  const [body, headers] = [`{"proof":"${made.proof}"`, { 'content-type': 'application/json' }];
  const cut = await fetch(`${server.url}api/class/open`, { method: 'POST', headers, body });
  expect(cut.status).toBe(400);
  await askClass(server.url, 'erase', made);
  await server.kill('SIGTERM');
  expect(server.output).toContain('class erased');
  for (const secret of [made.proof, pupil.pass, list.slice(0, 20)]) {
    expect(server.output).not.toContain(secret);
  }
});

test('KUMI_CLASSES=off refuses classes, and keeps those that are stored', async () => {
  const on = await serve();
  const made = await makeClass(on.url);
  expect((await info(on)).classes).toBe(true);
  await on.kill('SIGTERM');

  const off = new TestServer({ env: { KUMI_CLASSES: 'off' } });
  onTestFinished(() => off.stop());
  cpSync(on.data, off.data, { recursive: true });
  await off.start();
  expect((await info(off)).classes).toBe(false);
  expect(await classRefusal(off.url, 'open', made)).toBe('not-allowed');
  expect(await classRefusal(off.url, 'inbox', made.pupils[0])).toBe('not-allowed');
  await off.kill('SIGTERM');

  cpSync(off.data, on.data, { recursive: true });
  await on.start();
  expect((await open(made)).pupils).toHaveLength(3);
  await expect(serve({ KUMI_CLASSES: 'no' })).rejects.toThrow('KUMI_CLASSES must be on or off');
});
