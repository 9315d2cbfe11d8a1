import { once } from 'node:events';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import type { Random } from '../../src/cards/random.js';
import { DURATIONS } from '../../src/match/timing.js';
import { between, Hand } from './hand.js';
import { raceTime, SEATS, TURN, type Group, type Tally } from './group.js';

let rooms = 0;

/** Sends the relay the same moves as a real room's, in races and rests of the same length. */
export async function relayRoom(url: string, random: Random, tally: Tally): Promise<Group> {
  const sockets: WebSocket[] = [];
  const room = `${url}${rooms++}`;
  while (sockets.length < SEATS) {
    const socket = new WebSocket(room);
    await once(socket, 'open');
    sockets.push(socket);
  }
  let round = 0;
  const hands = sockets.map(
    (socket) =>
      new Hand(random, (layout) => {
        tally.moves++;
        socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, 'move', { round, layout }));
      }),
  );

  let timer: NodeJS.Timeout;
  const rest = (verdict: number): void => {
    for (const hand of hands) hand.stop();
    timer = setTimeout(race, verdict + between(random, TURN) + DURATIONS.countdown);
  };
  const race = (): void => {
    for (const hand of hands) hand.start();
    timer = setTimeout(rest, raceTime(random, round++ === 0), DURATIONS.verdict);
  };
  rest(0);
  return {
    close() {
      clearTimeout(timer);
      for (const hand of hands) hand.stop();
      for (const socket of sockets) socket.terminate();
    },
  };
}
