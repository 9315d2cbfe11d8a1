import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './nginx.js';
import { Service } from './services.js';

export const hasCaddy = spawnSync('caddy', ['version']).status === 0;

/**
 * deploy/Caddyfile in front of a port, at `localhost`. It is kept to loopback and signs its own
 * certificate, which the file `authority` vouches for, so it asks nothing of anyone outside.
 */
export async function startCaddy(port: number): Promise<{ caddy: Service; authority: string }> {
  const cwd = mkdtempSync(join(tmpdir(), 'kumi-caddy-'));
  const https = await freePort();
  const contained = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'ocsp_stapling off',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
    `https_port ${https}`,
  ];
  const text = readFileSync(new URL('../../deploy/Caddyfile', import.meta.url), 'utf8')
    .replace('admin off', contained.join('\n\t'))
    .replace('game:3000', `127.0.0.1:${port}`);
  writeFileSync(join(cwd, 'Caddyfile'), text);
  const env = { DOMAIN: 'localhost', HOME: cwd, XDG_DATA_HOME: cwd, XDG_CONFIG_HOME: cwd };

  const { admin, apps } = JSON.parse(
    execFileSync('caddy', ['adapt'], {
      cwd,
      env: { ...process.env, ...env },
      encoding: 'utf8',
      stdio: 'pipe',
    }),
  );
  const isContained =
    admin.disabled &&
    apps.pki.certificate_authorities.local.install_trust === false &&
    apps.tls.automation.policies.every(({ issuers }) => issuers[0].module === 'internal') &&
    Object.values<{ listen: string[] }>(apps.http.servers).every(
      ({ listen }) => listen.join() === `127.0.0.1:${https}`,
    );
  if (!isContained) throw new Error('this Caddyfile would reach beyond loopback');

  const caddy = await new Service(`https://localhost:${https}/`, {
    command: 'caddy',
    args: ['run'],
    ready: /^(?=[^]*serving initial configuration)(?=[^]*certificate obtained successfully)/,
    crash: 'SIGKILL',
    options: { cwd, env },
  }).start();
  return { caddy, authority: join(cwd, 'caddy/pki/authorities/local/root.crt') };
}
