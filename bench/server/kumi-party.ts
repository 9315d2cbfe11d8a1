import type { Room } from '@colyseus/sdk';
import type { Random } from '../../src/cards/random.js';
import { PARTY_LIMITS } from '../../src/match/party.js';
import { kumiIn } from '../../src/match/trace.js';
import type { View } from '../../src/match/view.js';
import { PATHS, type Created } from '../../src/protocol/http.js';
import type { RefusalMessage, ServerMessages, State } from '../../src/protocol/message.js';
import { ask, WRONG } from '../../test/support/client.js';
import { connect, listen, send, solutionFor } from './connect.js';
import { raceTime, TURN, type Group, type Tally } from './group.js';
import { between, Hand } from './hand.js';

export const PLAYERS = PARTY_LIMITS.players.max;

/** The share of the players who call wrong in a round, and how long before their right call. */
const WRONG_CALL = 0.25;
const WRONG_BY = 6_000;
/** The first card is put off, so that parties opened together are out of step. */
const FIRST_CARD = [1_000, 8_000] as const;

interface Player {
  readonly socket: Room;
  readonly hand: Hand;
  view: View | null;
  /** On `performance.now()`: when the card came, and when the unanswered call was sent. */
  shownAt: number;
  calledAt: number | null;
  placed: number;
  /** The changes to `placed` that the big screen has yet to see, oldest first. */
  unseen: { readonly placed: number; readonly at: number }[];
  /** Of the JSON of all messages in this round. */
  bytes: number;
}

/** A party of 100, with a big screen and the host's own view. Everybody builds every card. */
export async function kumiParty(url: string, random: Random, tally: Tally): Promise<Group> {
  const players: Player[] = [];
  let [open, right, shown] = [true, '', 0];
  let stage: View | null = null;

  const later = (wait: number, act: () => void): void =>
    void setTimeout(() => open && act(), wait).unref();
  const onFault = (fault: string): void => {
    if (open) tally.faults.push(fault);
  };
  const move = (player: Player, layout: string): void => {
    tally.moves++;
    const placed = kumiIn(layout);
    if (placed !== player.placed) player.unseen.push({ placed, at: performance.now() });
    player.placed = placed;
    send(player, { type: 'move', round: player.view?.round ?? 0, layout });
  };
  const call = (player: Player, round: number, layout: string): void => {
    if (layout === right) player.hand.stop();
    move(player, layout);
    player.calledAt = performance.now();
    send(player, { type: 'call', round, layout, t: player.calledAt - player.shownAt });
  };

  /** Once the last has the card, so that planning is not counted as the server's delay. */
  const planRace = (view: View): void => {
    tally.spreads.push(performance.now() - Math.min(...players.map(({ shownAt }) => shownAt)));
    right = solutionFor(view);
    for (const player of players) {
      const time = raceTime(random, false);
      [player.placed, player.unseen] = [0, []];
      player.hand.start();
      if (random() < WRONG_CALL) later(time - WRONG_BY, () => call(player, view.round, WRONG));
      else later(time, () => call(player, view.round, right));
    }
  };

  const onView = (player: Player, view: View): void => {
    const before = player.view;
    player.view = view;
    const { own } = view;
    if (player.calledAt !== null && (own?.standing === 'called' || own?.callWait)) {
      tally.answers.push(performance.now() - player.calledAt);
      player.calledAt = null;
      // Timed from the answer, so that a late one cannot put the right call inside the block.
      if (own.callWait) later(WRONG_BY, () => call(player, view.round, right));
    }
    if (view.round !== before?.round) {
      if (before) tally.roundBytes.push(player.bytes);
      player.bytes = 0;
    }
    if (view.card && !before?.card) {
      player.shownAt = performance.now();
      if (++shown % PLAYERS === 0) planRace(view);
    }
  };

  const join = async (): Promise<void> => {
    const socket = await connect(url, { code });
    const hand = new Hand(random, (layout) => move(player, layout));
    const player: Player = {
      socket,
      hand,
      view: null,
      shownAt: 0,
      calledAt: null,
      placed: 0,
      unseen: [],
      bytes: 0,
    };
    players.push(player);
    const onMessage = (type: string, payload: unknown): void => {
      const view = type === 'state' && (payload as State).view;
      if (view) onView(player, view);
      const refusal = type === 'refused' && (payload as RefusalMessage);
      if (refusal) onFault(`a ${refusal.type ?? 'message'} refused as ${refusal.reason}`);
      player.bytes += Buffer.byteLength(JSON.stringify({ type, payload }));
    };
    await listen(socket, onMessage, onFault);
  };

  const onScreen = (type: string, payload: unknown): void => {
    for (const [seat, placed] of type === 'counts' ? (payload as ServerMessages['counts']) : []) {
      const change = players[seat - 1]?.unseen.shift();
      if (change?.placed === placed) tally.sightings.push(performance.now() - change.at);
      else onFault('a count that was not the next one sent');
    }
    const view = type === 'state' && (payload as State).view;
    if (!view || view.phase === stage?.phase) return;
    const wait = between(random, stage ? TURN : FIRST_CARD);
    stage = view;
    if (view.phase === 'turning')
      later(wait, () => send(screen, { type: 'turn', round: view.round }));
    if (view.phase === 'over') later(wait, () => send(screen, { type: 'start' }));
  };

  const { code, secret } = await ask<Created>(url, PATHS.create, { party: true });
  const screen = { socket: await connect(url, { code, secret }) };
  await listen(screen.socket, onScreen, onFault);
  const desk = await connect(url, { code, secret, as: 'desk' });
  await listen(desk, () => undefined, onFault);
  while (players.length < PLAYERS) await join();
  send(screen, { type: 'start' });
  return {
    close() {
      open = false;
      for (const { hand } of players) hand.stop();
      for (const socket of [screen.socket, desk, ...players.map((player) => player.socket)]) {
        socket.connection.close(1000);
      }
    },
  };
}
