import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual, promisify } from 'node:util';
import { seededRandom } from '../../src/cards/random.js';
import { PARTY_LIMITS } from '../../src/match/party.js';
import { PATHS } from '../../src/protocol/http.js';
import type { Held, Report, ReportUpdate } from '../../src/protocol/report.js';
import { COPY_WAITS, ReportCopy } from '../../src/web/reports/copy.js';
import { post, type TestClient } from '../../test/support/client.js';
import { build, crowd, hostParty, nextCard } from '../../test/support/crowd.js';
import { percentile } from '../figures.js';
import { Hand } from './hand.js';
import { kumiRoom } from './kumi-room.js';
import { Load } from './load.js';
import type { Finding } from './report.js';
import { newDataFolder, startKumi } from './subject.js';

const [PLAYERS, CARDS] = [PARTY_LIMITS.players.max, PARTY_LIMITS.cards.max];
const AT_ONCE = 100;
/** Before the six that build the card. They make a report of about 5 MB. */
const MOVES = 24;
/** One player changes their name this often, in milliseconds, from the first card to the last. */
const RENAME_EVERY = 250;

interface Key {
  readonly code: string | null;
  readonly secret: string | null;
}

/** Plays the largest party, and then asks a fresh server for its report while other rooms race. */
export async function* measureReports(rooms: number, seconds: number): AsyncGenerator<Finding> {
  const data = newDataFolder();
  const server = await startKumi(rooms + PLAYERS, undefined, data);
  const host = await hostParty(server.url, { cards: CARDS, names: 'typed' });
  const key = { code: host.room.code, secret: host.secret };
  yield await sentToHost(host, key);
  await server.stop();

  for (const format of [undefined, 'json']) {
    const load = new Load(await startKumi(rooms + PLAYERS, undefined, data), kumiRoom);
    await load.growTo(rooms);
    yield await requestsAtOnce(load, { ...key, format }, seconds);
    await load.stop();
    load.checkUndisturbed();
  }
}

async function sentToHost(host: TestClient, key: Key): Promise<Finding> {
  let [bytes, requests] = [0, 0];
  const fetch = async (held: Held | undefined): Promise<ReportUpdate> => {
    const response = await post(host.url, PATHS.report, { ...key, format: 'update', held });
    const text = await response.text();
    response.headers.forEach((value, name) => (bytes += `${name}: ${value}\r\n`.length));
    bytes += Buffer.byteLength(text);
    requests++;
    return JSON.parse(text) as ReportUpdate;
  };
  const copy = new ReportCopy({
    fetch,
    load: () => Promise.resolve(undefined),
    keep: () => Promise.resolve('kept'),
  });
  const watching = setInterval(() => host.state.party && copy.see(host.state.party), 20);
  const renames = await play(host);
  await sleep(3 * COPY_WAITS.betweenRenames);
  clearInterval(watching);

  const final = await (await post(host.url, PATHS.report, { ...key, format: 'json' })).text();
  const report = JSON.parse(final) as Report;
  if (report.cards.length !== CARDS || !isDeepStrictEqual(copy.state.value.report, report)) {
    throw new Error("the host's copy is not the whole report");
  }
  const size = Buffer.byteLength(final);
  return {
    what: `Sent to a host's window for the report, over ${CARDS} cards of ${PLAYERS} players`,
    measured:
      `${(bytes / size).toFixed(2)}× (${megabytes(bytes)} with headers, against ` +
      `${megabytes(size)}), in ${requests} answers, with ${renames} renames`,
    target: 'at most twice the final report',
    met: bytes <= 2 * size,
  };
}

/** Gives the number of renames. The host also renames every player but the restless one. */
async function play(host: TestClient): Promise<number> {
  const players = await crowd(host.url, host.room.code ?? '', PLAYERS);
  const random = seededRandom('report');
  let renames = 0;
  const restless = setInterval(
    () => players[0]?.send({ type: 'name', name: `Restless ${++renames}` }),
    RENAME_EVERY,
  );
  host.send({ type: 'start' });
  for (let card = 0; card < CARDS; card++) {
    await nextCard(host, players);
    const { round } = host.view;
    for (const player of players) {
      new Hand(random, (layout) => player.send({ type: 'move', round, layout })).hurry(MOVES);
    }
    await build(players);
    for (let seat = 2 + card; seat <= PLAYERS; seat += CARDS) {
      host.send({ type: 'rename', seat, name: `Pupil ${++renames}` });
    }
    // A test client keeps all that it is sent.
    for (const client of [host, ...players]) client.inbox.length = 0;
  }
  await host.phase('over');
  clearInterval(restless);
  return renames;
}

async function requestsAtOnce(
  load: Load,
  body: Key & { format: string | undefined },
  seconds: number,
): Promise<Finding> {
  const { subject, tally } = load;
  const ask = async (seconds: number): Promise<number> => {
    const { stdout } = await promisify(execFile)(process.execPath, [
      fileURLToPath(new URL('requests.js', import.meta.url)),
      new URL(PATHS.report, subject.url).href,
      JSON.stringify(body),
      ...[AT_ONCE, seconds].map(String),
    ]);
    return Number(stdout);
  };
  const [before, verdicts] = [await subject.usage(), tally.delays.length];
  const growth = async (): Promise<number> => (await subject.usage()).peakRss - before.rss;
  await ask(0);
  const more = await growth();
  // One burst is over too soon for a percentile of verdicts.
  const answers = AT_ONCE + (await ask(seconds));
  const delays = tally.delays.slice(verdicts);
  const p99 = percentile(delays, 99);
  return {
    what: `${AT_ONCE} requests at once for that report, as ${body.format ? 'JSON' : 'CSV'}`,
    measured:
      `${megabytes(more)} more RSS at the peak; over ${answers / AT_ONCE} such bursts in a row, ` +
      `${megabytes(await growth())}, and ` +
      `other rooms' verdicts p99 ${p99.toFixed(1)} ms late, of ${delays.length}`,
    target: 'under 100 MB more memory; verdicts under 100 ms late (p99)',
    met: more < 100e6 && delays.length > 0 && p99 < 100,
  };
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
