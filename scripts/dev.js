// The page with hot reload, and the built server behind it for rooms.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';

const { values } = parseArgs({ options: { port: { type: 'string' }, host: { type: 'boolean' } } });

const flags = ['--host', '127.0.0.1', '--port', '0', '--data', 'data/dev'];
const rooms = spawn(process.execPath, ['dist/node/kumi.js', 'serve', ...flags], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
rooms.once('exit', (status) => process.exit(status ?? 1));
process.once('exit', () => rooms.kill());
process.once('SIGINT', () => process.exit());

const target = await new Promise((resolve) => {
  createInterface(rooms.stdout).on('line', (line) => {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) resolve(url);
  });
});

const vite = await createServer({
  configFile: 'vite.config.ts',
  server: {
    host: values.host,
    port: values.port === undefined ? undefined : Number(values.port),
    proxy: { '^/(api|socket)/': { target, ws: true } },
  },
});
await vite.listen();
vite.printUrls();
