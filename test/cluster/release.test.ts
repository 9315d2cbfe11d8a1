import { execFileSync } from 'node:child_process';
import { test } from 'vitest';
import { fixture, fixturePath, RELEASES } from '../release/release.js';
import { playOn } from '../release/rooms.js';
import { join, type TestClient } from '../support/client.js';
import { comeBack, startCluster } from './cluster.js';

test.concurrent.for(RELEASES)(
  'the rooms in the PostgreSQL dump of %s are played on',
  async (release, { onTestFinished }) => {
    const cluster = await startCluster(onTestFinished);
    const dump = fixturePath(`${release}/postgres.sql`);
    execFileSync('psql', ['-q', '-v', 'ON_ERROR_STOP=1', '-f', dump, cluster.postgres.url]);
    const { url } = await cluster.add();
    // The dump names an owner that is gone, so a room is unavailable until it has been taken over.
    await playOn(url, fixture(`${release}/postgres-rooms.json`), (at, request) =>
      comeBack({ rejoin: () => join(at, request) } as TestClient),
    );
  },
);
