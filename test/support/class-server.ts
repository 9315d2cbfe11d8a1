// The routes of classes in the test's own process, on any database and with a clock of its own.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { memoryBuckets } from '../../src/server/base/buckets.js';
import { readConfig } from '../../src/server/base/config.js';
import { createLimits } from '../../src/server/base/limits.js';
import { createMetrics } from '../../src/server/base/metrics.js';
import { classRoutes } from '../../src/server/classes/routes.js';
import { Space } from '../../src/server/classes/space.js';
import { startClassSweeper } from '../../src/server/classes/sweeper.js';
import { answerError } from '../../src/server/http/api.js';
import { Store, type Database } from '../../src/server/store/store.js';
import { classRefusal } from './class.js';
import { ManualClock } from './clock.js';

const TABLES = [
  'classes',
  'class_lists',
  'pupils',
  'homework',
  'assignments',
  'results',
  'result_replays',
  'slips',
  'retired',
];

export async function serveClasses(database: Database, env: Record<string, string> = {}) {
  const [store, clock, config] = [await Store.open(database), new ManualClock(), readConfig(env)];
  const errors: unknown[] = [];
  const log = { info: () => undefined, error: ({ err }) => errors.push(err) };
  const limits = createLimits(config, memoryBuckets(clock));
  const services = { store, clock, config, limits, log, metrics: createMetrics(), publicUrl: null };
  const space = new Space(store.classes.db, clock, config.maxClassesMb);
  const http = express()
    .use(classRoutes(services, space), answerError(services))
    .listen(0, '127.0.0.1');
  await once(http, 'listening');
  onTestFinished(async () => {
    http.close().closeAllConnections();
    await store.close();
  });
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/`;
  return {
    url,
    store,
    clock,
    /** What it has logged as failures of its own. */
    errors,
    refusal: (name: string, body: object) => classRefusal(url, name, body),
    /** As if it had run for so long, and then swept. */
    async run(time: number) {
      await store.addUptime(await store.uptime(), time);
      (await startClassSweeper(services))();
    },
    /** Every row of classes, by table. */
    async rows() {
      const all: Record<string, Record<string, unknown>[]> = {};
      for (const table of TABLES) {
        all[table] = (await sql`select * from ${sql.table(table)}`.execute(store.classes.db)).rows;
      }
      return all;
    },
  };
}
