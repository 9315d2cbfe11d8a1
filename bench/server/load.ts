import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom, type Random } from '../../src/cards/random.js';
import { Tally, type Group } from './group.js';
import type { Subject } from './subject.js';

/** For the newest rooms to get through their countdown, and for the code to be compiled. */
const SETTLE = 8_000;
const OPENING_AT_ONCE = 32;
const LAST_CALL_WAIT = 5_000;

/** One stretch of steady play. */
export interface Sample {
  readonly rooms: number;
  readonly movesPerSecond: number;
  /** All of the server's CPU time, in microseconds, over the moves that it was sent. */
  readonly cost: number;
  /** Shares of one core. */
  readonly serverCpu: number;
  readonly generatorCpu: number;
  /** The 99th percentile of how late the generator's own timers were, in milliseconds. */
  readonly generatorLag: number;
  readonly delays: readonly number[];
  readonly sightings: readonly number[];
}

type OpenGroup = (url: string, random: Random, tally: Tally) => Promise<Group>;

/** A growing number of groups on one server. */
export class Load {
  readonly subject: Subject;
  readonly tally = new Tally();
  readonly #open: OpenGroup;
  readonly #groups: Group[] = [];

  constructor(subject: Subject, open: OpenGroup) {
    this.subject = subject;
    this.#open = open;
  }

  async growTo(rooms: number): Promise<void> {
    let next = this.#groups.length;
    const opener = async (): Promise<void> => {
      while (next < rooms) {
        const random = seededRandom(`room ${next++}`);
        this.#groups.push(await this.#open(this.subject.url, random, this.tally));
      }
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, opener));
    await sleep(SETTLE);
  }

  async sample(seconds: number): Promise<Sample> {
    const { subject, tally } = this;
    const resolution = 5;
    const lag = monitorEventLoopDelay({ resolution });
    const before = await subject.usage();
    const [moves, verdicts, seen] = [tally.moves, tally.delays.length, tally.sightings.length];
    const [own, start] = [process.cpuUsage(), performance.now()];
    lag.enable();
    await sleep(seconds * 1000);
    lag.disable();
    const cpu = (await subject.usage()).cpu - before.cpu;
    const micros = (performance.now() - start) * 1000;
    const { user, system } = process.cpuUsage(own);
    return {
      rooms: this.#groups.length,
      movesPerSecond: ((tally.moves - moves) / micros) * 1e6,
      cost: cpu / (tally.moves - moves),
      serverCpu: cpu / micros,
      generatorCpu: (user + system) / micros,
      generatorLag: Math.max(0, lag.percentile(99) / 1e6 - resolution),
      delays: tally.delays.slice(verdicts),
      sightings: tally.sightings.slice(seen),
    };
  }

  /** Lets no more races near their end, and gives the number that were neither judged nor refused. */
  async lostCalls(): Promise<number> {
    const { tally } = this;
    tally.closing = true;
    const open = (): number => tally.calls - tally.judged - tally.late;
    const end = performance.now() + LAST_CALL_WAIT;
    await sleep(LAST_CALL_WAIT / 2);
    while (open() > 0 && performance.now() < end) await sleep(100);
    return open();
  }

  /** A figure from matches that went wrong would mean nothing. */
  checkUndisturbed(): void {
    const { faults } = this.tally;
    if (faults.length > 0)
      throw new Error(`play was disturbed: ${[...new Set(faults)].join(', ')}`);
  }

  close(): void {
    for (const group of this.#groups.splice(0)) group.close();
  }

  stop(): Promise<void> {
    this.close();
    return this.subject.stop();
  }
}
