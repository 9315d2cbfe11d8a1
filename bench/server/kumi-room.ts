import type { Room } from '@colyseus/sdk';
import type { Random } from '../../src/cards/random.js';
import type { RoundResult } from '../../src/match/match.js';
import { DEFAULT_ALLOWANCE } from '../../src/match/timing.js';
import { kumiIn } from '../../src/match/trace.js';
import type { View } from '../../src/match/view.js';
import { PATHS, type Created } from '../../src/protocol/http.js';
import type { RefusalMessage, ServerMessages, State } from '../../src/protocol/message.js';
import { ask, WRONG } from '../../test/support/client.js';
import { connect, listen, send, solutionFor } from './connect.js';
import { between, Hand } from './hand.js';
import { raceTime, SEATS, TURN, type Group, type Tally } from './group.js';

/** Shares of the rounds with a wrong call, and with a second right one during the hold. */
const WRONG_CALL = 0.25;
const CLOSE_FINISH = 0.2;
/** How long before and after the winning call they come. */
const WRONG_BY = 1_000;
const CLOSE_BY = 100;
/** A match lasts longer than a run. These rooms play to one card, and bring in the rematches. */
const SHORT_MATCH = 1 / 6;

interface Player {
  readonly socket: Room;
  readonly hand: Hand;
  view: View | null;
  /** On `performance.now()`, when this player's card came. */
  shownAt: number;
  /** How many Kumi are down. */
  placed: number;
  /** The changes to that in this race which some rival has yet to see, oldest first. */
  unseen: { readonly placed: number; readonly at: number; readonly rivals: Set<Player> }[];
}

/** Makes a room and plays matches in it, through the same client library as the page. */
export async function kumiRoom(url: string, random: Random, tally: Tally): Promise<Group> {
  const players: Player[] = [];
  let [open, races, told] = [true, 0, 0];

  const later = (wait: number, act: () => void): void =>
    void setTimeout(() => open && act(), wait).unref();
  const move = (player: Player, layout: string): void => {
    tally.moves++;
    const placed = kumiIn(layout);
    if (placed !== player.placed) {
      const rivals = new Set(players.filter((other) => other !== player));
      player.unseen.push({ placed, at: performance.now(), rivals });
    }
    player.placed = placed;
    send(player, { type: 'move', round: player.view?.round ?? 0, layout });
  };
  const call = (player: Player | undefined, round: number, layout: string): void => {
    if (player?.view?.round !== round) return;
    player.hand.stop();
    move(player, layout);
    tally.calls++;
    send(player, { type: 'call', round, layout, t: performance.now() - player.shownAt });
  };

  const planRace = (view: View): void => {
    const [round, right] = [view.round, solutionFor(view)];
    const first = Math.floor(random() * SEATS);
    const [winner, second, loser] = [...players.slice(first), ...players.slice(0, first)];
    const time = raceTime(random, races++ === 0);
    const [isClose, hasWrongCall] = [random() < CLOSE_FINISH, random() < WRONG_CALL];
    later(Math.max(0, time - WRONG_BY), () => {
      if (tally.closing) return;
      if (hasWrongCall) call(loser, round, WRONG);
      later(WRONG_BY, () => call(winner, round, right));
      if (isClose) later(WRONG_BY + CLOSE_BY, () => call(second, round, right));
    });
  };

  const noteVerdict = ({ winner, calls }: RoundResult): void => {
    tally.judged += calls.length;
    const best = calls.find(({ seat }) => seat === winner);
    // The card's first arrival is the closest that a client can get to the round clock's zero.
    const zero = Math.min(...players.map(({ shownAt }) => shownAt));
    if (best) tally.delays.push(performance.now() - (zero + best.time + DEFAULT_ALLOWANCE));
    else tally.faults.push('a void round');
  };

  const onView = (player: Player, view: View | null): void => {
    const before = player.view;
    player.view = view;
    if (!view || view.phase === before?.phase) return;
    const { phase, round, own, result } = view;
    player.hand.stop();
    if (phase === 'racing') {
      player.shownAt = performance.now();
      // A move that met the end of the last race was refused, and is never seen.
      [player.placed, player.unseen] = [0, []];
      player.hand.start();
      if (players.every((other) => other.view?.phase === 'racing')) planRace(view);
    } else if (phase === 'verdict') {
      if (result && ++told % SEATS === 0) noteVerdict(result);
    } else if (phase === 'turning' && own?.turnWait === 0) {
      later(between(random, TURN), () => send(player, { type: 'turn', round }));
    } else if (phase === 'over' && own?.seat === 1) {
      later(between(random, TURN), () => send(player, { type: 'rematch' }));
    }
  };

  const onCount = (rival: Player, seat: number, placed: number): void => {
    const unseen = players[seat - 1]?.unseen ?? [];
    const change = unseen.find(({ rivals }) => rivals.has(rival));
    if (change?.placed !== placed) tally.faults.push('a count that was not the next one sent');
    else if (change.rivals.delete(rival) && change.rivals.size === 0) {
      tally.sightings.push(performance.now() - change.at);
      unseen.shift();
    }
  };

  const onRefused = ({ type, reason }: RefusalMessage): void => {
    if (reason !== 'too-late') tally.faults.push(`a ${type ?? 'message'} refused as ${reason}`);
    else if (type === 'call') tally.late++;
  };

  const join = async (request: object): Promise<Player> => {
    const socket = await connect(url, request);
    const hand = new Hand(random, (layout) => move(player, layout));
    const player: Player = { socket, hand, view: null, shownAt: 0, placed: 0, unseen: [] };
    players.push(player);
    const onMessage = (type: string, payload: unknown): void => {
      if (type === 'refused') onRefused(payload as RefusalMessage);
      if (type === 'counts')
        for (const count of payload as ServerMessages['counts']) onCount(player, ...count);
      if (type === 'state') onView(player, (payload as State).view);
    };
    await listen(socket, onMessage, (fault) => {
      if (open) tally.faults.push(fault);
    });
    return player;
  };

  const { code, secret } = await ask<Created>(url, PATHS.create, {});
  const host = await join({ code, secret });
  while (players.length < SEATS) await join({ code, name: `Player ${players.length + 1}` });
  if (random() < SHORT_MATCH) send(host, { type: 'settings', cardsToWin: 1 });
  send(host, { type: 'start' });
  return {
    close() {
      open = false;
      for (const { hand, socket } of players) {
        hand.stop();
        socket.connection.close(1000);
      }
    },
  };
}
