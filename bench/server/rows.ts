import { setTimeout as sleep } from 'node:timers/promises';
import { PATHS, type HttpRefusal } from '../../src/protocol/http.js';
import { LINGER } from '../../src/server/room/room.js';
import { post } from '../../test/support/client.js';
import { percentile } from '../figures.js';
import { measureClassPage, measureHomework } from './class-rows.js';
import { kumiRoom } from './kumi-room.js';
import { Load, type Sample } from './load.js';
import { measureParties } from './party-rows.js';
import { relayRoom } from './relay-room.js';
import { measureReports } from './report-rows.js';
import { printSample, type Finding } from './report.js';
import { startKumi, startRelay, type Usage } from './subject.js';

export const ROWS = [
  'cpu',
  'progress',
  'memory',
  'verdict',
  'capacity',
  'growth',
  'party',
  'report',
  'homework',
  'class',
] as const;

export interface Plan {
  readonly rows: readonly (typeof ROWS)[number][];
  /** Multiplies every number of rooms. */
  readonly scale: number;
  readonly seconds: number;
  readonly profile?: string;
}

const EXTRA_ROOMS = 20;

/** One server grows to 500 rooms, twice. While its closed rooms linger, the others are measured. */
export async function* measure({ rows, scale, seconds, profile }: Plan): AsyncGenerator<Finding> {
  const has = (...any: Plan['rows']): boolean => any.some((row) => rows.includes(row));
  const sized = (rooms: number): number => Math.ceil(rooms * scale);
  const kumi = async (): Promise<Load> =>
    new Load(await startKumi(sized(1_000), profile), kumiRoom);
  const sample = async (
    name: string,
    load: Load,
    rooms: number,
    length = seconds,
  ): Promise<Sample> => {
    await load.growTo(sized(rooms));
    return printSample(name, await load.sample(length));
  };

  const first = await kumi();
  const idle = await first.subject.usage('collect');
  const at100 = has('growth') && (await sample('Server', first, 100));
  // Longer, since a 99th percentile needs some hundreds of verdicts.
  const at250 = has('verdict') && (await sample('Server', first, 250, 1.5 * seconds));
  const at500 = has('cpu', 'progress', 'memory') && (await sample('Server', first, 500));
  const full = await first.subject.usage('collect');
  let unloaded = close(first);
  if (at250) yield verdictDelay(at250);
  if (at500 && has('progress')) yield progressDelay(at500);

  if (at500 && has('cpu')) {
    const relay = new Load(await startRelay(), relayRoom);
    yield cpuPerMove(at500, await sample('Relay', relay, 500));
    await relay.stop();
  }

  let warm = idle;
  if (at500 && has('memory')) {
    await unloaded;
    warm = await first.subject.usage('collect');
    yield rss(at500.rooms, idle, full);
    yield heapLeft('on a server that had just started', idle, warm);
    await sample('Server', first, 500);
    unloaded = close(first);
  }

  if (has('capacity', 'growth')) {
    const second = await kumi();
    const at1000 = await sample('Server', second, 1_000);
    if (has('capacity')) yield await capacity(second, at1000);
    else second.checkUndisturbed();
    if (at100) yield growth(at100, at1000);
    await second.stop();
  }

  if (at500 && has('memory')) {
    await unloaded;
    yield heapLeft('a second time', warm, await first.subject.usage('collect'));
  }
  await first.stop();
  if (has('party')) yield* measureParties(sized(10), seconds, profile);
  if (has('report')) yield* measureReports(sized(100), 1.5 * seconds);
  if (has('homework')) yield await measureHomework(sized(10));
  if (has('class')) yield* measureClassPage(sized(1_000), profile);
}

/** Closes the rooms, and waits until they have left the server's memory. */
function close(load: Load): Promise<void> {
  load.close();
  load.checkUndisturbed();
  return sleep(LINGER + 5_000);
}

function cpuPerMove({ rooms, cost }: Sample, relay: Sample): Finding {
  const ratio = cost / relay.cost;
  return {
    what: `CPU per incoming move at ${rooms} rooms`,
    measured: `${ratio.toFixed(2)}× (${cost.toFixed(0)} µs against ${relay.cost.toFixed(0)})`,
    target: 'at most 2.5× the bare relay',
    met: ratio <= 2.5,
  };
}

function progressDelay({ rooms, sightings }: Sample): Finding {
  const [median, p99] = [percentile(sightings, 50), percentile(sightings, 99)];
  return {
    what: `From a move to the rivals' seeing it at ${rooms} rooms`,
    measured: `p99 ${p99.toFixed(1)} ms, median ${median.toFixed(1)}, of ${sightings.length} moves`,
    target: 'p99 under 100 ms',
    met: p99 < 100,
  };
}

function rss(rooms: number, idle: Usage, full: Usage): Finding {
  const perRoom = (full.peakRss - idle.rss) / rooms / 1000;
  const live = (full.heap - idle.heap) / rooms / 1000;
  return {
    what: `Growth of RSS, to its peak at ${rooms} rooms`,
    measured: `${perRoom.toFixed(0)} kB a room, of which ${live.toFixed(0)} are live heap`,
    target: 'at most 200 kB',
    met: perRoom <= 200,
  };
}

function heapLeft(when: string, before: Usage, after: Usage): Finding {
  const left = after.heap / before.heap - 1;
  const mb = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  return {
    what: `Heap after GC, once rooms have opened and closed ${when}`,
    measured:
      `${(100 * left).toFixed(1)}% more (${mb(before.heap)}, then ${mb(after.heap)}); ` +
      `${mb(after.code - before.code)} of the gain is compiled code`,
    target: 'back within 10%',
    met: left <= 0.1,
  };
}

function growth(few: Sample, many: Sample): Finding {
  return {
    what: `Cost per move from ${few.rooms} to ${many.rooms} rooms`,
    measured: `${few.cost.toFixed(0)} µs, then ${many.cost.toFixed(0)} µs`,
    target: 'does not grow',
    met: many.cost <= few.cost,
  };
}

function verdictDelay({ rooms, delays }: Sample): Finding {
  const [median, p99] = [percentile(delays, 50), percentile(delays, 99)];
  return {
    what: `Verdict delay beyond the hold at ${rooms} rooms`,
    measured: `p99 ${p99.toFixed(1)} ms, median ${median.toFixed(1)}, of ${delays.length} verdicts`,
    target: 'p99 under 25 ms',
    met: p99 < 25,
  };
}

async function capacity(load: Load, { rooms, delays }: Sample): Promise<Finding> {
  let refused = 0;
  for (let i = 0; i < EXTRA_ROOMS; i++) {
    const response = await post(load.subject.url, PATHS.create, {});
    if (((await response.json()) as Partial<HttpRefusal>).reason === 'server-full') refused++;
    await sleep(100);
  }
  const lost = await load.lostCalls();
  const { calls, late, faults } = load.tally;
  return {
    what: `${rooms} rooms in one process`,
    measured:
      `${lost} of ${calls} calls lost, ${late} refused as late; ` +
      `${refused} of ${EXTRA_ROOMS} more rooms told "full"; ` +
      `${[faults.length, ...new Set(faults)].join(', ')} faults in running rooms; ` +
      `verdict delay p99 ${percentile(delays, 99).toFixed(0)} ms`,
    target: 'no lost call; "full" beyond capacity, with running rooms unharmed',
    met: calls > 0 && lost === 0 && refused === EXTRA_ROOMS && faults.length === 0,
  };
}
