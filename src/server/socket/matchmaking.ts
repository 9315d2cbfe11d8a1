import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { paceOf, type Entrant } from '../kinds/strangers/roster.js';
import { groupByPace } from './grouping.js';
import { readOffers } from './offers.js';

/** How the rooms are reached. Each gives the room's code. */
export interface QuickRooms {
  create(entrants: readonly Entrant[]): Promise<string>;
  /** Throws unless it has given them a seat. */
  seat(id: string, entrant: Entrant): Promise<string>;
}

interface Seeker {
  readonly entrant: Entrant;
  readonly pace: number;
  readonly resolve: (code: string) => void;
  readonly reject: (error: unknown) => void;
}

const TURN_KEY = 'kumi:matchmaking';
/** The longest that a process waits for its turn, since the one that has it may have died. */
const TURN_WAIT = 1_500;
const TURN_POLL = 15;
const TURN_SECONDS = 5;

/** Finds strangers a room. An offer only suggests one: the room itself gives out its seats. */
export class Matchmaking {
  readonly #rooms: QuickRooms;
  #seekers: Seeker[] = [];
  #isBusy = false;

  constructor(rooms: QuickRooms) {
    this.#rooms = rooms;
  }

  /** Gives the code of the room in which they now hold a seat. */
  find(entrant: Entrant): Promise<string> {
    return new Promise((resolve, reject) => {
      this.#seekers.push({ entrant, pace: paceOf(entrant.rival), resolve, reject });
      if (!this.#isBusy) void this.#serve();
    });
  }

  /** All who came during one turn are placed together in the next. */
  async #serve(): Promise<void> {
    this.#isBusy = true;
    while (this.#seekers.length > 0) {
      await takeTurn();
      const seekers = this.#seekers.splice(0);
      await this.#place(seekers, new Set()).catch((error: unknown) => {
        for (const { reject } of seekers) reject(error);
      });
      matchMaker.presence.del(TURN_KEY);
      // Another process may be waiting.
      await sleep(TURN_POLL);
    }
    this.#isBusy = false;
  }

  async #place(seekers: readonly Seeker[], refusing: Set<string>): Promise<void> {
    const listed = (await readOffers()).filter(({ id }) => !refusing.has(id));
    const refused: Seeker[] = [];
    const placing = groupByPace(listed, seekers).flatMap(({ id, newcomers }) => {
      if (id === null) {
        const made = this.#rooms.create(newcomers.map(({ entrant }) => entrant));
        return newcomers.map(({ resolve, reject }) => made.then(resolve, reject));
      }
      return newcomers.map((seeker) =>
        this.#rooms.seat(id, seeker.entrant).then(seeker.resolve, () => {
          refusing.add(id);
          refused.push(seeker);
        }),
      );
    });
    await Promise.all(placing);
    if (refused.length > 0) await this.#place(refused, refusing);
  }
}

/** Processes take turns, or two people who press at once would each get a room and a bot. */
async function takeTurn(): Promise<void> {
  const end = performance.now() + TURN_WAIT;
  const ask = (): Promise<number> => matchMaker.presence.hincrbyex(TURN_KEY, 'n', 1, TURN_SECONDS);
  while ((await ask()) > 1 && performance.now() < end) await sleep(TURN_POLL);
}
