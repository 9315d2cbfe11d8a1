import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface LagProxy {
  readonly url: string;
  /** The present connections stay open and pass nothing more, as in a failover. New ones work. */
  silence(): void;
  close(): void;
}

/** A TCP proxy to a port on loopback. It holds each chunk for `delay()` ms, each way, in order. */
export async function startLag(port: number, delay: () => number): Promise<LagProxy> {
  const sockets = new Set<Socket>();
  const silent = new WeakSet<Socket>();
  const forward = (from: Socket, to: Socket): void => {
    let last = Promise.resolve();
    const later = (step: () => void): void => {
      if (silent.has(from)) return;
      last = Promise.all([last, sleep(delay())]).then(step);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => from.destroy());
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  };
  const proxy = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    forward(near, far);
    forward(far, near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`,
    silence() {
      for (const socket of sockets) silent.add(socket);
    },
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
