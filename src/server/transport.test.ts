import { once } from 'node:events';
import { createServer } from 'node:http';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Outbox } from './outbox.js';
import { Transport } from './transport.js';

/** Both ends of a real socket, with no room behind it, on timers that move only when told. */
async function connect(options = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval'] });
  const http = createServer();
  const transport = new (class extends Transport {
    async onConnection() {}
  })({ noServer: true }).attachToServer(http);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const far = new WebSocket(`ws://127.0.0.1:${http.address().port}/`, options);
  const [[near]] = await Promise.all([once(transport.wss, 'connection'), once(far, 'open')]);
  onTestFinished(() => {
    vi.advanceTimersByTime(1_000);
    vi.useRealTimers();
    far.terminate();
    http.close();
  });
  const heard = [];
  far.on('message', (bytes) => heard.push(bytes)).on('ping', () => heard.push('ping'));
  /** Waits for all that has been written so far, in both directions. */
  const settle = async () => {
    for (let i = 0; i < 2; i++) await (far.ping(), once(far, 'pong'));
  };
  return { near, far, heard, settle };
}

const frame = (type, payload) => getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);

test('a socket is pinged after 3 s of silence, and dropped after 9', async () => {
  const { near, heard, settle } = await connect({ autoPong: false });
  vi.advanceTimersByTime(8_999);
  await settle();
  expect(heard).toEqual(['ping']);
  vi.advanceTimersByTime(1);
  expect(near.readyState).not.toBe(WebSocket.OPEN);
});

test('a socket that talks is never pinged, and one that only answers is kept', async () => {
  const { near, far, heard, settle } = await connect();
  const pass = async (say) => {
    for (let second = 0; second < 12; second++) {
      say();
      await settle();
      vi.advanceTimersByTime(1_000);
    }
    await settle();
  };
  await pass(() => far.send('hello'));
  expect(heard).toEqual([]);
  await pass(() => undefined);
  expect([heard.length, near.readyState]).toEqual([4, WebSocket.OPEN]);
});

test('counts that are sent together go in one write, in order', async () => {
  const { near, heard, settle } = await connect();
  const outbox = new Outbox(near);
  const write = vi.spyOn(near._socket, 'write');
  const counts = [1, 2, 1].map((placed) => ({ seat: 3, placed }));
  for (const count of counts) outbox.send('progress', count);
  await new Promise(process.nextTick);
  expect(write).toHaveBeenCalledOnce();
  await settle();
  expect(heard).toEqual(counts.map((count) => frame('progress', count)));
});

test('no message overtakes progress, which is sent only once', async () => {
  const { near, heard, settle } = await connect();
  const outbox = new Outbox(near);
  const messages = [
    ['progress', { seat: 1, placed: 6 }],
    ['record', { round: 1 }],
    ['state', { view: null }],
  ];
  for (const message of messages) outbox.send(...message);
  await settle();
  expect(heard).toEqual(messages.map((message) => frame(...message)));
});

test('a client that reads nothing is dropped before its backlog grows without end', async () => {
  const { near, far } = await connect();
  far.pause();
  const outbox = new Outbox(near);
  const state = { filler: 'x'.repeat(2 ** 20) };
  for (let i = 0; i < 100; i++) outbox.send('state', state);
  expect(near.readyState).not.toBe(WebSocket.OPEN);
});
