import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type TestServer } from './server.js';

const NGINX = ['nginx', '/usr/sbin/nginx'].find((path) => spawnSync(path, ['-v']).status === 0);

export const hasNginx = NGINX !== undefined;

export interface Site {
  /** Like `https://127.0.0.1:41234/kumi/`. */
  readonly url: string;
  /** The file of its self-signed certificate. */
  readonly certificate: string;
  readonly server: TestServer;
  stop(): Promise<void>;
}

/** The server behind deploy/nginx.conf, with only its ports and certificate changed. */
export async function startSite(): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), 'kumi-tls-'));
  const certificate = makeCertificate(folder);
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/kumi/`;
  const server = await startServer({
    args: ['--public-url', url],
    env: { KUMI_PROXIES: '1' },
  });
  let stopNginx: (() => Promise<void>) | undefined;
  const stop = async (): Promise<void> => {
    await Promise.all([stopNginx?.(), server.stop()]);
    rmSync(folder, { recursive: true, force: true });
  };
  try {
    stopNginx = await startNginx('nginx.conf', certificate, { 443: port, 3000: server.port });
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, certificate, server, stop };
}

/** For 127.0.0.1. Gives its file, beside which its key lies. */
export function makeCertificate(folder: string): string {
  const certificate = join(folder, 'fullchain.pem');
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=kumi -addext'.split(' ');
  const files = ['-keyout', join(folder, 'privkey.pem'), '-out', certificate];
  execFileSync('openssl', [...request, 'subjectAltName=IP:127.0.0.1', ...files], { stdio: 'pipe' });
  return certificate;
}

/** Runs a file of deploy/, with other ports in place of its own. Gives a function that stops it. */
export async function startNginx(
  file: string,
  certificate: string,
  ports: Record<number, number>,
): Promise<() => Promise<void>> {
  if (!NGINX) throw new Error('nginx is not installed');
  const folder = mkdtempSync(join(tmpdir(), 'kumi-nginx-'));
  const site = readFileSync(new URL(`../../deploy/${file}`, import.meta.url), 'utf8')
    .replace(/127\.0\.0\.1:(\d+)/g, (_, port) => `127.0.0.1:${ports[port]}`)
    .replace('listen 443', `listen 127.0.0.1:${ports[443]}`)
    .replaceAll('/etc/letsencrypt/live/example.org', dirname(certificate));
  const temp = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join(' ');
  const [conf, pid] = [join(folder, 'nginx.conf'), join(folder, 'pid')];
  const main = `daemon off; master_process off; pid ${pid}; error_log stderr crit; events {}`;
  writeFileSync(conf, `${main}\nhttp { access_log off; ${temp}\n${site}}`);

  const nginx = spawn(NGINX, ['-e', 'stderr', '-p', folder, '-c', conf], { stdio: 'inherit' });
  const closed = once(nginx, 'close');
  const stop = async (): Promise<void> => {
    nginx.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  };
  // It writes its process id once it is listening.
  while (!existsSync(pid) && nginx.exitCode === null) await sleep(20);
  if (nginx.exitCode === null) return stop;
  await stop();
  throw new Error('nginx did not start');
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
