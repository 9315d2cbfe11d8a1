import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import express from 'express';
import { addressesOf, type Addresses } from './address.js';
import { page, securityHeaders } from './page.js';

export interface ServerOptions {
  readonly port: number;
  readonly host: string | undefined;
  readonly pageFolder: string;
}

export interface RunningServer {
  readonly addresses: Addresses;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const app = express().disable('x-powered-by').use(securityHeaders);
  app.get('/healthz', (_, response) => response.type('text').send('ok\n'));
  app.use(page(options.pageFolder));
  const http = createServer(app).listen(options.port, options.host);
  await once(http, 'listening');
  const { address, port } = http.address() as AddressInfo;
  return {
    addresses: addressesOf(address, port, networkInterfaces()),
    async close() {
      http.close().closeAllConnections();
      await once(http, 'close');
    },
  };
}
