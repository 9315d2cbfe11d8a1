import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { Counter } from 'prom-client';
import type { Services } from '../room/room.js';
import type { Peer, Heartbeat } from './heartbeat.js';

/** A socket is passed on only once, so that a wrong address cannot make a loop. */
const MARK = 'x-kumi-relayed';
/** A live room pings a silent socket well within this. */
const SILENCE = 15_000;

/**
 * Gives a function that passes a socket on to the process that has its room, so that any load
 * balancer will do. That function gives `false` if the socket is this process's to answer.
 */
export function relayer(
  heartbeat: Heartbeat,
  { log, metrics }: Pick<Services, 'log' | 'metrics'>,
): (request: IncomingMessage) => boolean {
  const relayed = new Counter({
    name: 'kumi_relays_total',
    help: 'Sockets passed on to the process that has their room.',
    registers: [metrics.registry],
  });

  const peerWith = async (roomId: string): Promise<Peer | null> => {
    const listing = (await matchMaker.getRoomById(roomId)) as { processId: string } | undefined;
    return listing ? heartbeat.find(listing.processId) : null;
  };

  const pass = ({ url = '', headersDistinct, socket }: IncomingMessage, peer: Peer): void => {
    const headers = Object.entries({ ...headersDistinct, [MARK]: ['1'] }).flatMap(
      ([name, values]) => values.map((value) => `${name}: ${value}\r\n`),
    );
    const onward = connect({ ...peer, noDelay: true, timeout: SILENCE });
    const failed = ({ message }: Error): void =>
      log.warn({ ...peer, cause: message }, 'cannot pass a socket on');
    onward.once('error', failed).once('connect', () => onward.off('error', failed));
    onward.once('timeout', () => onward.destroy(new Error('no answer')));
    onward.write(`GET ${url} HTTP/1.1\r\n${headers.join('')}\r\n`, 'latin1');
    pipeline(socket, onward, () => undefined);
    pipeline(onward, socket, () => socket.destroy());
    socket.once('close', () => onward.destroy());
    relayed.inc();
  };

  return (request) => {
    const { url = '', headers, socket } = request;
    const roomId = /([\w-]+)\?/.exec(url)?.[1] ?? '';
    if (MARK in headers || (matchMaker.getLocalRoomById(roomId) as unknown)) return false;
    socket.on('error', () => socket.destroy());
    void peerWith(roomId)
      .catch(() => null)
      .then((peer) => {
        if (peer && !socket.destroyed) pass(request, peer);
        else socket.end('HTTP/1.1 404 Not Found\r\n\r\n', () => socket.destroy());
      });
    return true;
  };
}
