import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasNginx, makeCertificate } from '../support/nginx.js';
import { PGBOUNCER, POSTGRES, REDIS } from '../support/services.js';

/** Checks for the programs, and gives the run one temporary folder and a certificate it trusts. */
export default function setup(): void {
  const found = {
    'redis-server': REDIS,
    postgresql: POSTGRES,
    pgbouncer: PGBOUNCER,
    'nginx-light': hasNginx,
    openssl: spawnSync('openssl', ['version']).status === 0,
  };
  const missing = Object.keys(found).filter((name) => !found[name]);
  if (missing.length > 0) {
    console.error(
      'The cluster tests start their own servers, and some programs are missing. ' +
        `On Debian or Ubuntu:\n\n  sudo apt-get install ${missing.join(' ')}\n`,
    );
    process.exit(1);
  }
  const folder = mkdtempSync(join(tmpdir(), 'kumi-cluster-'));
  // Under root, PostgreSQL runs as another user, who must get through to its own folder.
  chmodSync(folder, 0o711);
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  process.env.TMPDIR = folder;
  process.env.NODE_EXTRA_CA_CERTS = makeCertificate(folder);
}
