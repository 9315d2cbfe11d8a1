import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('../../dist/web/', import.meta.url));
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

const digest = (bytes) => createHash('sha256').update(bytes).digest('base64');

/** The built page, as version 1. A later version gives every hashed file another name. */
function filesOf(version: number) {
  const names = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' });
  // The page puts a catalogue's name together, so a file is known by its hash and ending alone.
  const assets = names.flatMap((name) => /^assets.*(-[\w-]{8}\.(js|css))$/.exec(name)?.[1] ?? []);
  const hashed = new RegExp(assets.join('|').replaceAll('.', '\\.'), 'g');
  const rename = (text) => text.replace(hashed, (name) => name.replace(/\.\w+$/, `-v${version}$&`));
  const files = new Map<string, Buffer | string>();
  for (const name of names.filter((name) => /\.(?!br$|gz$)\w+$/.test(name))) {
    const bytes = readFileSync(FOLDER + name);
    files.set(rename(name), /\.(html|js)$/.test(name) ? rename(bytes.toString()) : bytes);
  }
  // The worker knows each file by its digest, which the new names have changed.
  let worker = files.get('worker.js') as string;
  for (const name of names.filter((name) => name.endsWith('.js') || name === 'index.html')) {
    worker = worker.replace(digest(readFileSync(FOLDER + name)), digest(files.get(rename(name))));
  }
  return files.set('worker.js', worker);
}

/**
 * A plain file host, with the game under a sub-path. It forbids HTTP caching, so only the service
 * worker can make the game work without it, and it redirects `index.html`, as some hosts do.
 */
export async function startStaticHost() {
  const path = '/games/colour%20stack/';
  const server = createServer((request, response) => {
    if (host.down) return request.socket.destroy();
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.startsWith(path) ? pathname.slice(path.length) : pathname;
    host.asked.push(name);
    if (host.stranger?.(name, response, request.headers)) return;
    if (name === 'index.html') return response.writeHead(308, { Location: path }).end();
    const file = host.files.get(name || 'index.html');
    response.writeHead(file ? 200 : 404, {
      'Content-Type': TYPES[extname(name || 'index.html')] ?? 'text/plain',
      'Cache-Control': 'no-store',
    });
    response.end(file ?? 'Not found');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    files: filesOf(1),
    /** Every name asked for, in order. */
    asked: [] as string[],
    /** While true, every connection is cut. */
    down: false,
    /** Stands before the host, as a filter does. Gives something if it has taken the request. */
    stranger: null as ((name: string, response: ServerResponse, headers) => unknown) | null,
    /** Replaces the files. Those of the old version are gone. */
    deploy(version: number) {
      host.files = filesOf(version);
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
