import { once } from 'node:events';
import { createServer } from 'node:http';
import { ClientState, getMessageBytes, Protocol } from '@colyseus/core';
import { WebSocketClient } from '@colyseus/ws-transport';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { BATCH_WAITS, dropWhenSilent, Link } from './link.js';

/** Both ends of a real socket, with no room behind it, on timers that move only when told. */
async function connect(options = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval'] });
  const http = createServer();
  const server = new WebSocketServer({ server: http });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const far = new WebSocket(`ws://127.0.0.1:${http.address().port}/`, options);
  const [[near]] = await Promise.all([once(server, 'connection'), once(far, 'open')]);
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
  dropWhenSilent(near);
  const client = Object.assign(new WebSocketClient('id', near), { state: ClientState.JOINED });
  const link = (batch) => new Link(client, { hash: null, name: null, batch });
  return { near, far, heard, settle, link };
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

test('counts go in one message to a client that asks, and one by one to any other', async () => {
  const { heard, settle, link } = await connect();
  const counts = [1, 2].map((placed) => ({ seat: 3, placed }));
  for (const one of [link(true), link(false)])
    for (const count of counts) one.send('progress', count);
  vi.advanceTimersByTime(BATCH_WAITS.fast);
  await settle();
  expect(heard).toEqual([
    ...counts.map((count) => frame('progress', count)),
    frame('counts', [
      [3, 1],
      [3, 2],
    ]),
  ]);
});

test('a party’s window waits longer for its counts than a rival does', async () => {
  const { heard, settle, link } = await connect();
  link(true).send('progress', { seat: 1, placed: 1 }, 'slow');
  link(true).send('progress', { seat: 2, placed: 2 });
  for (const wait of [BATCH_WAITS.fast, BATCH_WAITS.slow - BATCH_WAITS.fast]) {
    vi.advanceTimersByTime(wait);
    await settle();
  }
  expect(heard).toEqual([frame('counts', [[2, 2]]), frame('counts', [[1, 1]])]);
});

test('no message overtakes a count, which is sent only once', async () => {
  const { heard, settle, link } = await connect();
  const batching = link(true);
  batching.send('progress', { seat: 1, placed: 6 });
  batching.send('state', { view: null });
  vi.advanceTimersByTime(BATCH_WAITS.fast);
  await settle();
  expect(heard).toEqual([frame('counts', [[1, 6]]), frame('state', { view: null })]);
});

test('a client that reads nothing is dropped before its backlog grows without end', async () => {
  const { near, far, link } = await connect();
  far.pause();
  const plain = link(false);
  const state = { filler: 'x'.repeat(2 ** 20) };
  for (let i = 0; i < 100; i++) plain.send('state', state);
  expect(near.readyState).not.toBe(WebSocket.OPEN);
});
