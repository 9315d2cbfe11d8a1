// Classes: a school's homework through a crash, and the cost of the class page.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/cards/random.js';
import { sum } from '../../src/match/sum.js';
import type { ClassView } from '../../src/protocol/class.js';
import { CLASS_PATH } from '../../src/protocol/class-requests.js';
import type { HttpRefusal } from '../../src/protocol/http.js';
import { connect } from '../../src/server/store/libsql.js';
import { databaseIn } from '../../src/server/store/sqlite.js';
import { askClass, fillClass, makeClass, setHomework, tryAt } from '../../test/support/class.js';
import { post } from '../../test/support/client.js';
import { startServer } from '../../test/support/server.js';
import { percentile } from '../figures.js';
import type { Finding } from './report.js';
import { newDataFolder, startKumi, type Subject } from './subject.js';

const PUPILS = 30;
const CARDS = 5;
/** Results are first sent within this time, which leaves the rest of the minute for the crash. */
const SENDING = 40_000;
const MINUTE = 60_000;
const RETRY = 1_000;
const WAYS = ['right', 'wrong-then-right', 'mirrored', 'given-up'] as const;

const PAGE = { pupils: 40, cards: 400, weeks: 30, isComplete: true };
const OTHER = { pupils: 28, cards: 40 };
const [WARM_UP, OPENINGS] = [20, 200];

/** Classes of 30 at one address, at the default limits. The server is killed with requests under way. */
export async function measureHomework(classes: number): Promise<Finding> {
  // Not our own environment's, which may name somebody's real database or raise a limit.
  const settings = Object.keys(process.env).filter((name) =>
    /^(KUMI_|DATABASE_URL|REDIS_URL)/.test(name),
  );
  const server = await startServer({ env: Object.fromEntries(settings.map((name) => [name, ''])) });
  const { url } = server;
  const school = [];
  for (let i = 0; i < classes; i++) {
    const made = await makeClass(url, PUPILS);
    school.push({ made, homework: await setHomework(made) });
  }

  const random = seededRandom('homework');
  const start = performance.now();
  const tally = { underWay: 0, cut: 0, again: 0, limited: 0, refused: 0 };
  const send = async (body: object, at: number): Promise<void> => {
    await sleep(at);
    for (; ; tally.again++) {
      tally.underWay++;
      const answer = await post(url, `${CLASS_PATH}/result`, body)
        .then((response) => response.json() as Promise<Partial<HttpRefusal>>)
        .catch((): Partial<HttpRefusal> => ({ reason: 'unavailable' }));
      tally.underWay--;
      if (!answer.reason) return;
      if (answer.retryAfter) tally.limited++;
      else if (answer.reason !== 'unavailable') {
        tally.refused++;
        return;
      }
      await sleep(answer.retryAfter ? 1000 * answer.retryAfter : RETRY);
    }
  };
  const sending = school.flatMap(({ made, homework }, i) =>
    made.pupils.flatMap(({ pass, number }) =>
      homework.cards.map((_, index) => {
        const way = WAYS[(number + index) % WAYS.length];
        // The first class has been offline, and sends all that it has just before the crash.
        const at = i === 0 ? SENDING / 2 : SENDING * random();
        return send({ pass, ...tryAt(homework, index, way) }, at);
      }),
    ),
  );
  await sleep(SENDING / 2 + 150);
  tally.cut = tally.underWay;
  await server.restart('SIGKILL');
  await Promise.all(sending);
  const time = performance.now() - start;

  let [lost, doubled] = [0, 0];
  for (const { made } of school) {
    const { proof } = made;
    for (const { number, tried } of (await askClass(url, 'open', { proof })).pupils) {
      const { results } = await askClass(url, 'record', { proof, pupil: number });
      const cards = new Set(results.map(({ index }) => index)).size;
      lost += CARDS - Math.min(cards, tried);
      doubled += Math.max(results.length, tried) - cards;
    }
  }
  await server.stop();
  const { cut, again, limited, refused } = tally;
  return {
    what: `${classes * PUPILS} pupils at one address send ${CARDS} results each, through a kill -9`,
    measured:
      `${refused} refused for good, ${lost} lost and ${doubled} doubled, in ${(time / 1000).toFixed(0)} s; ` +
      `${cut} under way at the kill, ${again} sent again, ${limited} told to wait`,
    target: 'none refused for good, lost or doubled, within a minute',
    met: refused + lost + doubled === 0 && time <= MINUTE,
  };
}

/** Two servers have the same class, one of them among many others, and are asked in turn. */
export async function* measureClassPage(others: number, profile?: string): AsyncGenerator<Finding> {
  const [quiet, busy] = [newDataFolder(), newDataFolder()];
  const filling = await startKumi(1, undefined, busy);
  const model = await fillClass(filling.url, OTHER);
  await filling.stop();
  const results = multiplyClass(busy, model.id, others - 1);

  const sides = [];
  for (const folder of [quiet, busy]) {
    const subject = await startKumi(1, profile, folder);
    const { proof } = await fillClass(subject.url, PAGE);
    sides.push({ subject, proof, times: [] as number[], cpu: 0, bytes: 0 });
  }
  for (let i = -WARM_UP; i < OPENINGS; i++) {
    for (const side of sides) {
      const { time, cpu, bytes } = await openPage(side.subject, side.proof);
      if (i < 0) continue;
      side.times.push(time);
      side.cpu += cpu / OPENINGS;
      side.bytes = bytes;
    }
  }
  for (const { subject } of sides) await subject.stop();

  const [alone, among] = sides.map(({ times, cpu, bytes }) => {
    return { median: percentile(times, 50), p99: percentile(times, 99), cpu, bytes };
  });
  if (!alone || !among) return;
  const mb = (folder: string): string => (statSync(databaseIn(folder)).size / 1e6).toFixed(0);
  yield {
    what: `The class page of ${PAGE.pupils} pupils with ${PAGE.cards} cards each`,
    measured:
      `${(alone.bytes / 1000).toFixed(0)} kB; median ${alone.median.toFixed(1)} ms, ` +
      `p99 ${alone.p99.toFixed(1)}, CPU ${alone.cpu.toFixed(1)}; the class takes ${mb(quiet)} MB`,
    target: 'at most 300 kB and 100 ms',
    met: alone.bytes <= 300_000 && alone.p99 <= 100,
  };
  const ratio = among.median / alone.median;
  yield {
    what: `That page with ${others} other classes in the store`,
    measured:
      `${ratio.toFixed(2)}× (median ${among.median.toFixed(1)} ms), ` +
      `beside ${results} results in ${mb(busy)} MB`,
    target: 'at most 1.5× its time alone',
    met: ratio <= 1.5,
  };
}

/** `time` runs until the last byte has come, so it is more than the server's own. */
async function openPage(
  subject: Subject,
  proof: string,
): Promise<Record<'time' | 'cpu' | 'bytes', number>> {
  const before = await subject.usage();
  const start = performance.now();
  const text = await (await post(subject.url, `${CLASS_PATH}/open`, { proof })).text();
  const time = performance.now() - start;
  const cpu = ((await subject.usage()).cpu - before.cpu) / 1000;
  const { pupils } = JSON.parse(text) as ClassView;
  if (sum(pupils.map(({ tried }) => tried)) !== PAGE.pupils * PAGE.cards) {
    throw new Error('the class page lacks some results');
  }
  return { time, cpu, bytes: Buffer.byteLength(text) };
}

/** Copies every row of a class in a stopped server's file, and gives how many results it then has. */
function multiplyClass(folder: string, id: string, copies: number): number {
  const database = connect(databaseIn(folder), []);
  const column = (query: string): unknown[] =>
    (database.prepare(query).raw().all() as unknown[][]).map(([value]) => value);
  // Random ids, so that the measured class's rows lie among the others' in each index.
  database.exec(`CREATE TEMP TABLE copies AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${copies})
    SELECT substr(lower(hex(randomblob(6))), 1, 12) AS copy FROM n ORDER BY copy`);
  const tables = ['class_lists', 'pupils', 'homework', 'assignments', 'results', 'result_replays'];
  for (const table of ['classes', ...tables]) {
    const key = table === 'classes' ? 'id' : 'class_id';
    const values = (column(`SELECT name FROM pragma_table_info('${table}')`) as string[]).map(
      (name) => (name === key ? 'copy' : /^(proof|pass)$/.test(name) ? `copy || ${name}` : name),
    );
    database.exec(`INSERT INTO ${table}
      SELECT ${values.join()} FROM copies CROSS JOIN ${table} WHERE ${key} = '${id}'`);
  }
  const [results] = column('SELECT count(*) FROM results');
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
  return Number(results);
}
