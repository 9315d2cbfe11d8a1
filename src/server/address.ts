import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = NodeJS.Dict<
  readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]
>;

/** Where a listening server can be opened. Each ends in a slash. */
export interface Addresses {
  readonly local: string;
  /** For other devices, the likeliest first. */
  readonly lan: readonly string[];
}

/** Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|virtualbox|vmware|u?tun|wg|tailscale|zt)/i;

export function isLoopback(host: string): boolean {
  return /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d+){3})$/i.test(host);
}

/** `bound` is the address that the server listens on. */
export function addressesOf(bound: string, port: number, interfaces: Interfaces): Addresses {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (bound !== '::' && bound !== '0.0.0.0') {
    return { local: url(bound), lan: isLoopback(bound) ? [] : [url(bound)] };
  }
  const lan = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, entries]) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .filter(({ address }) => !address.startsWith('169.254.'))
    .map(({ address }) => url(address));
  return { local: url('localhost'), lan };
}
