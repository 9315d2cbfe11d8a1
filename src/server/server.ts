import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import express, { type Express } from 'express';
import { collectDefaultMetrics } from 'prom-client';
import { addressesOf, type Addresses } from './base/address.js';
import { answerError, api, type ApiServices } from './http/api.js';
import { classRecords } from './classes/party.js';
import { classRoutes } from './classes/routes.js';
import { Space } from './classes/space.js';
import { startClassSweeper } from './classes/sweeper.js';
import type { Backend } from './cluster/backend.js';
import { openBackend } from './cluster/open-backend.js';
import { memoryBuckets } from './base/buckets.js';
import { systemClock, type Clock } from './base/clock.js';
import type { Config } from './base/config.js';
import { createLimits } from './base/limits.js';
import { openLog } from './base/log.js';
import { createMetrics } from './base/metrics.js';
import { isOwnOrigin } from './http/origin.js';
import { page, securityHeaders } from './http/page.js';
import { hashOf, secureChance, type Chance } from './base/secret.js';
import { openSockets } from './socket/socket.js';
import { startSweeper } from './socket/sweeper.js';

export interface ServerOptions {
  readonly port: number;
  readonly host: string | undefined;
  readonly data: string;
  /** Ends in a slash. */
  readonly publicUrl: string | null;
  readonly pageFolder: string;
  readonly config: Config;
  readonly clock?: Clock;
  readonly chance?: Chance;
}

export interface RunningServer {
  readonly addresses: Addresses;
  close(): Promise<void>;
}

/** For the sockets' goodbyes to go out. A phone that is asleep will never answer its own. */
const CLOSE_WAIT = 500;
/**
 * A request that meets the closing of an idle connection is lost. So that is left to the other end:
 * this outlasts the two minutes for which Caddy keeps one.
 */
const KEEP_ALIVE = 125_000;

/** Colyseus keeps its rooms in a global, so a process runs one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { config, publicUrl, clock = systemClock, chance = secureChance } = options;
  const metrics = createMetrics();
  const { log, flush } = openLog(config.logLevel, metrics.registry);
  await checkPort(options);
  const backend = await openBackend(config, options.data, log);
  const { store } = backend;
  const limits = createLimits(config, backend.buckets ?? memoryBuckets(clock));
  const space = new Space(store.classes.db, clock, config.maxClassesMb);
  const records = classRecords({ store, config }, limits, space);
  const services = { store, clock, chance, config, log, metrics, records };

  const http = createServer({ requestTimeout: 30_000, keepAliveTimeout: KEEP_ALIVE });
  // Looked up each time, because a laptop changes networks.
  const addresses = (): Addresses => {
    const { address, port } = http.address() as AddressInfo;
    return addressesOf(address, port, networkInterfaces());
  };
  const lan = (): Addresses['lan'] => (config.proxies > 0 ? [] : addresses().lan);
  const isAllowed = (request: IncomingMessage): boolean => isOwnOrigin(request, publicUrl);
  const closeSockets = await openSockets(http, services, isAllowed, backend.sockets);
  const directory = await backend.directory(services);
  http.on(
    'request',
    app({ ...services, directory, limits, publicUrl, lan }, backend, space, options.pageFolder),
  );

  const stopSweeper = await startSweeper(services, (id) => directory.closeDeleted(id));
  const stopClassSweeper = await startClassSweeper(services);
  const close = async (): Promise<void> => {
    stopSweeper();
    stopClassSweeper();
    const closed = once(http.close(), 'close', { signal: AbortSignal.timeout(CLOSE_WAIT) });
    await Promise.all([closeSockets(), closed.catch(() => http.closeAllConnections())]);
    await backend.close();
    await flush();
  };

  try {
    await once(http.listen(options.port, options.host), 'listening');
    await backend.announce?.(http.address() as AddressInfo);
  } catch (error) {
    await close();
    throw error;
  }
  http.on('error', (err) => log.error({ err }, 'connection failed'));
  return { addresses: addresses(), close };
}

/** What holds the port may be an older version of the game, whose store must not be upgraded. */
async function checkPort({ port, host }: ServerOptions): Promise<void> {
  const probe = createServer().listen(port, host);
  await once(probe, 'listening');
  await once(probe.close(), 'close');
}

function app(services: ApiServices, backend: Backend, space: Space, pageFolder: string): Express {
  const { config, metrics } = services;
  const routes = express().disable('x-powered-by').set('trust proxy', config.proxies);
  routes.use(securityHeaders(config.frameAncestors));
  routes.get('/healthz', async (_, response) => {
    await backend.check();
    response.set('Cache-Control', 'no-store').type('text').send('ok\n');
  });
  if (config.metricsToken !== null) {
    const expected = hashOf(`Bearer ${config.metricsToken}`);
    collectDefaultMetrics({ register: metrics.registry });
    routes.get('/metrics', async (request, response) => {
      if (hashOf(request.get('Authorization') ?? '') !== expected) {
        response.set('WWW-Authenticate', 'Bearer').sendStatus(401);
      } else response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
  }
  routes.use(classRoutes(services, space), api(services));
  routes.use(...page(pageFolder, services.publicUrl), (_, response) => response.sendStatus(404));
  return routes.use(answerError(services));
}
