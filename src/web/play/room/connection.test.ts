import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CLOSE_CODES } from '../../../protocol/message.js';
import { RoomError } from './api.js';
import { Connection, WAITS } from './connection.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (time) => vi.advanceTimersByTimeAsync(time);

async function connect() {
  const server = { fault: null, answersPings: true, dials: 0, sockets: [], heard: [] };
  const dial = async () => {
    server.dials++;
    if (server.fault) throw new RoomError(server.fault);
    return (events) => {
      const socket = {
        ...events,
        send: vi.fn(),
        close: vi.fn(),
        ping: (answered) => server.answersPings && answered(),
        greet: () => events.onMessage({ type: 'state', payload: {} }),
      };
      server.sockets.push(socket);
      return socket;
    };
  };
  const connection = new Connection(dial, (_, fresh) => server.heard.push(fresh));
  connection.start();
  await pass(0);
  server.sockets[0].greet();
  return { connection, server, socket: server.sockets[0] };
}

test.each([
  [CLOSE_CODES.restarting, 'restarting'],
  [CLOSE_CODES['store-failed'], 'store-failed'],
  [CLOSE_CODES.flooding, 'flooding'],
  [1006, 'unreachable'],
  [1009, 'unreachable'],
  [4999, 'unreachable'],
])('after close code %i it says why, and joins again', async (code, reason) => {
  const { connection, server, socket } = await connect();
  socket.onClose(code);
  expect(connection.status.value).toEqual({ kind: 'retrying', fault: { reason } });
  expect(connection.send({ type: 'start' })).toBe(false);
  await pass(2 * WAITS.longestRetry);
  server.sockets[1].greet();
  server.sockets[1].greet();
  expect(connection.online).toBe(true);
  expect(server.heard).toEqual([true, true, false]);
});

test.each(['left', 'replaced', 'removed', 'deleted', 'too-many-watchers'])(
  'once %s, it never joins again by itself',
  async (reason) => {
    const { connection, server, socket } = await connect();
    socket.onClose(CLOSE_CODES[reason]);
    connection.wake();
    await pass(600_000);
    expect(connection.status.value).toEqual({ kind: 'halted', fault: { reason } });
    expect(server.dials).toBe(1);
  },
);

test('a silent socket is given up, and its late close is not taken for another tab', async () => {
  const { connection, server, socket } = await connect();
  await pass(60_000);
  expect(server.dials).toBe(1);
  server.answersPings = false;
  connection.wake();
  await pass(WAITS.pongOnWake + WAITS.firstRetry);
  expect(socket.close).toHaveBeenCalled();
  server.sockets[1].greet();
  socket.onClose(CLOSE_CODES.replaced);
  expect(connection.online).toBe(true);
});

test('a socket that never opens is closed, and another is tried', async () => {
  const { server, socket } = await connect();
  socket.onClose(1006);
  await pass(WAITS.opening + 3 * WAITS.firstRetry);
  expect(server.sockets[1].close).toHaveBeenCalled();
  expect(server.sockets).toHaveLength(3);
});

test('it tries for as long as it takes, at a rate that a class can share', async () => {
  const { connection, server, socket } = await connect();
  server.fault = { reason: 'no-server' };
  socket.onClose(1006);
  await pass(300_000);
  expect(connection.status.value.kind).toBe('retrying');
  expect(server.dials).toBeGreaterThan(300_000 / WAITS.longestRetry);
  expect(server.dials).toBeLessThan(300_000 / (WAITS.longestRetry / 2) + 5);
});

test.each([
  [false, { kind: 'halted', fault: { reason: 'no-server' } }],
  [true, { kind: 'retrying', fault: { reason: 'unreachable' } }],
])(
  'a stranger’s answer means no server only to a newcomer (return: %s)',
  async (isReturn, status) => {
    const dial = () => Promise.reject(new RoomError({ reason: 'no-server' }));
    const connection = new Connection(dial, () => undefined, isReturn);
    connection.start();
    await pass(0);
    expect(connection.status.value).toEqual(status);
    connection.stop();
  },
);

test.each(['too-fast', 'too-many-guesses'])(
  'it waits as long as %s asks, and stops when told',
  async (reason) => {
    const { connection, server, socket } = await connect();
    server.fault = { reason, retryAfter: 30 };
    socket.onClose(1006);
    await pass(30_000);
    expect(server.dials).toBe(2);
    await pass(1_000);
    expect(server.dials).toBe(3);
    connection.stop();
    await pass(600_000);
    expect(server.dials).toBe(3);
  },
);

test('sockets that never open, to a server that answers, are named as the cause', async () => {
  const blocked = (events) => {
    setTimeout(() => events.onClose(1006));
    return { send() {}, ping() {}, close() {} };
  };
  const connection = new Connection(
    async () => blocked,
    () => undefined,
  );
  connection.start();
  await pass(10);
  expect(connection.status.value.fault).toEqual({ reason: 'unreachable' });
  await pass(WAITS.longestRetry);
  expect(connection.status.value).toEqual({ kind: 'retrying', fault: { reason: 'no-sockets' } });
});
