import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { examples, print } from './terminal.js';
import { UsageError } from './usage-error.js';

interface Flags {
  readonly port: number;
  readonly host?: string;
  readonly data: string;
  readonly publicUrl?: string;
}

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'the port is in use; choose another with --port',
  EACCES: 'this user may not open that port; choose another with --port',
  EADDRNOTAVAIL: 'that is not an address of this machine',
  ENOTFOUND: 'that host name is unknown',
  EAI_AGAIN: 'that host name is unknown',
};

export function registerServe(program: Command): void {
  program
    .command('serve')
    .description('serve the game, with online rooms')
    .addOption(
      new Option('--port <n>', 'the port, or 0 for any free one')
        .env('PORT')
        .default(3000)
        .argParser(parsePort),
    )
    .addOption(
      new Option('--host <h>', 'the address to listen on (default: all interfaces)').env('HOST'),
    )
    .addOption(dataOption())
    .option('--public-url <url>', 'the address that invites point to', parsePublicUrl)
    .addHelpText(
      'after',
      examples('kumi serve', 'kumi serve --host 127.0.0.1 --public-url https://example.org/kumi/'),
    )
    .addHelpText(
      'after',
      '\nLimits and other settings are environment variables: see docs/hosting.md.\nWith REDIS_URL and DATABASE_URL, several processes share the rooms: see docs/cluster.md.',
    )
    .action(serve);
}

export function dataOption(): Option {
  return new Option('--data <dir>', 'the folder where rooms are kept').default('./data');
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function parsePublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && !(url.search || url.hash || url.username)) {
    return url.origin + url.pathname.replace(/\/?$/, '/');
  }
  throw new InvalidArgumentError('Give an address like https://example.org/kumi/.');
}

async function serve({ port, host, data, ...flags }: Flags): Promise<void> {
  // This file is bundled into dist/node/.
  const pageFolder = fileURLToPath(new URL(/* @vite-ignore */ '../web/', import.meta.url));
  if (!existsSync(pageFolder)) throw new UsageError('the page is not built: run npm run build');
  const { readConfig } = await import('../server/base/config.js');
  const config = readConfig(process.env);
  const publicUrl = flags.publicUrl ?? null;
  const { startServer } = await import('../server/server.js');
  const options = { port, host, data, publicUrl, pageFolder, config };
  const server = await startServer(options).catch((error: unknown) => {
    const cause = LISTEN_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    if (!cause) throw error;
    throw new UsageError(`cannot listen on ${host ? `${host} ` : ''}port ${port}: ${cause}`);
  });
  // Other commands fail when their output cannot be written. A server's is a side matter.
  for (const stream of [process.stdout, process.stderr]) {
    stream.removeAllListeners('error').on('error', () => undefined);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void server.close().finally(() => process.exit()));
  }
  const { local, lan } = server.addresses;
  const others = lan.map(({ url }) => `\n  On this network:  ${url}`).join('');
  const invites = publicUrl ? `\n  Invites point to: ${publicUrl}` : '';
  print(`Color Stack Match! is ready.\n  On this computer: ${local}${others}${invites}`);
}
