// What do a room and a round cost PostgreSQL and Redis? Rooms of four, who join through both of two
// real processes, play a few rounds. And does a press of "Race now" cost more among many private
// rooms? `-- rooms` or `-- race` runs only one part. Linux only: it reads processor time in /proc.
import { readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { PATHS } from '../src/protocol/http.js';
import { ask, gather, join, turnOver, type TestClient } from '../test/support/client.js';
import { listPrivateRooms } from '../test/support/listings.js';
import { TestServer } from '../test/support/server.js';
import { query, startPostgres, startRedis } from '../test/support/services.js';

const ROOMS = 200;
const ROUNDS = 5;
const STAGGER = 40;
const PRIVATE_ROOMS = [250, 25_000];
const PRESSES = 100;
/** Between presses, so that each has a turn of its own. */
const PRESS_GAP = 50;
/** Until no room of earlier presses is on offer, or still waits for its players. */
const SETTLE = 12_000;
/** Of the times in /proc, in milliseconds. */
const TICK = 10;

const [redis, postgres] = [await startRedis(), await startPostgres({ fsync: true })];
const inspector = new Redis(redis.url);
const env = {
  REDIS_URL: redis.url,
  DATABASE_URL: postgres.url,
  KUMI_ROOMS_PER_HOUR: '100000',
  KUMI_REQUESTS_PER_MINUTE: '100000',
  KUMI_GUESSES_PER_HOUR: '100000',
};
const [a, b] = [new TestServer({ env }), new TestServer({ env })];

/** In milliseconds, with that of its children, running or ended. */
function processorTime(pid: number | string): number {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const times = read('stat').split(' ').slice(13, 17);
  const children = read(`task/${pid}/children`).match(/\d+/g) ?? [];
  const parts = [...times.map((ticks) => TICK * Number(ticks)), ...children.map(processorTime)];
  return parts.reduce((sum, part) => sum + part);
}

async function redisStats(section = 'default'): Promise<(name: string) => number> {
  const info = await inspector.info(section);
  return (name) => Number(new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1]);
}

async function totals(): Promise<Record<string, number>> {
  const [row] = await query(
    postgres.url,
    `SELECT pg_current_wal_insert_lsn() - '0/0' AS wal,
      pg_snapshot_xmax(pg_current_snapshot()) AS writes,
      pg_total_relation_size('rooms') + pg_total_relation_size('events') AS size`,
  );
  const stat = await redisStats();
  return {
    'PostgreSQL: writing transactions': Number(row?.writes),
    'PostgreSQL: processor, ms': processorTime(postgres.pid),
    'PostgreSQL: write-ahead log, kB': Number(row?.wal) / 1000,
    'PostgreSQL: tables, kB': Number(row?.size) / 1000,
    'Redis: commands': stat('total_commands_processed'),
    'Redis: processor, ms': 1000 * (stat('used_cpu_sys') + stat('used_cpu_user')),
    'Redis: memory, kB': stat('used_memory_dataset') / 1000,
  };
}

async function seat(place: number): Promise<TestClient[]> {
  await sleep(place * 3 * STAGGER);
  const [home, other] = place % 2 ? [a, b] : [b, a];
  const four = await gather(home.url, 2);
  while (four.length < 4) four.push(await join(other.url, { code: four[0]?.room.code }));
  await four[0]?.ask({ type: 'settings', cardsToWin: ROUNDS });
  await four[0]?.ask({ type: 'start' });
  return four;
}

async function play(four: TestClient[], place: number): Promise<void> {
  await sleep(place * STAGGER);
  for (let round = 0; round < ROUNDS; round++) {
    await turnOver(four);
    await Promise.all(four.map((client) => client.phase('racing')));
    await four[round % 4]?.call();
    await Promise.all(four.map((client) => client.until(({ view }) => view?.result)));
  }
}

async function measureRooms(): Promise<void> {
  const empty = await totals();
  const rooms = await Promise.all(Array.from({ length: ROOMS }, (_, place) => seat(place)));
  const seated = await totals();
  await Promise.all(rooms.map(play));
  const played = await totals();
  const each = (name: string, from: typeof empty, to: typeof empty, count: number): number =>
    Number((((to[name] ?? NaN) - (from[name] ?? NaN)) / count).toFixed(2));
  const rows = Object.keys(empty).map((name) => [
    name,
    {
      'a room': each(name, empty, seated, ROOMS),
      'a round': each(name, seated, played, ROOMS * ROUNDS),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

/** One press after another, through each process in turn. */
async function press(): Promise<Record<string, number>> {
  await inspector.config('RESETSTAT');
  const times = [];
  for (let i = 0; i < PRESSES; i++) {
    const start = performance.now();
    await ask((i % 2 ? a : b).url, PATHS.race, {});
    times.push(performance.now() - start);
    await sleep(PRESS_GAP);
  }
  const stat = await redisStats('stats');
  const round = (value = NaN): number => Number(value.toFixed(1));
  return {
    'Redis: commands': round(stat('total_commands_processed') / PRESSES),
    'Redis: kB read': round(stat('total_net_output_bytes') / PRESSES / 1000),
    'answer, median ms': round(times.sort((x, y) => x - y)[PRESSES / 2]),
  };
}

async function measureRace(): Promise<void> {
  const rows: Record<string, unknown> = {};
  // To warm up.
  await press();
  for (const count of PRIVATE_ROOMS) {
    await sleep(SETTLE);
    await listPrivateRooms(inspector, a.url, count);
    rows[`"Race now" among ${count} private rooms`] = await press();
  }
  console.table(rows);
}

try {
  await Promise.all([a.start(), b.start()]);
  if (!process.argv.includes('race')) await measureRooms();
  if (!process.argv.includes('rooms')) await measureRace();
  console.log(`${cpus().length} × ${cpus()[0]?.model ?? ''}, load ${loadavg()[0] ?? 0}`);
} finally {
  inspector.disconnect();
  await Promise.all([a.stop(), b.stop()]);
  await Promise.all([redis.stop(), postgres.stop()]);
}
