import type { IncomingMessage } from 'node:http';
import type { Info, Network } from '../../protocol/http.js';
import { isLoopback } from '../base/address.js';

const PRIVATE =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|\.local$|^\[f[cde]/;
const PROXY_HEADERS = ['forwarded', 'via', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip'];

/** Browsers name the page that asks. Other programs name none, and have no visitor to abuse. */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string | null): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const { host, origin } = new URL(headers.origin);
  return host === headers.host || (publicUrl !== null && origin === new URL(publicUrl).origin);
}

/** Where invites should point for this visitor. Only one at this computer learns the LAN address. */
export function inviteFor(
  { headers, socket }: Pick<IncomingMessage, 'headers'> & { socket: { remoteAddress?: string } },
  publicUrl: string | null,
  lan: () => readonly Network[],
): Omit<Info, 'protocol'> {
  if (publicUrl) return { inviteBase: publicUrl, reach: reachOf(new URL(publicUrl).hostname) };
  const reach = reachOf((headers.host ?? '').replace(/:\d+$/, ''));
  const here =
    reach === 'computer' &&
    isLoopback(socket.remoteAddress ?? '') &&
    PROXY_HEADERS.every((name) => !(name in headers));
  const networks = here ? lan() : [];
  if (!networks[0]) return { inviteBase: null, reach };
  return { inviteBase: networks[0].url, reach: 'network', ...(networks[1] && { networks }) };
}

function reachOf(hostname: string): Info['reach'] {
  if (isLoopback(hostname) || hostname === '0.0.0.0') return 'computer';
  return PRIVATE.test(hostname) || !/[.:]/.test(hostname) ? 'network' : 'anywhere';
}
