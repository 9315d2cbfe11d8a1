import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import type { Network } from '../../protocol/http.js';

export type Interfaces = NodeJS.Dict<
  readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]
>;

/** Where a listening server can be opened. Each ends in a slash. */
export interface Addresses {
  readonly local: string;
  /** For other devices, the likeliest first. */
  readonly lan: readonly Network[];
}

/** Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL_NAME =
  /^(br-|bridge\d|cni|lx[cd]|podman|veth|virbr|vmnet|u?tun|tap|wg|zt)|docker|vbox|virtual|vmware|vpn|hamachi|nordlynx|tailscale|warp|wireguard|wsl|zerotier/i;
/** Windows calls many of those "Ethernet 2". These are tunnels', VirtualBox's, VMware's, Hyper-V's. */
const VIRTUAL_MAC = /^(00:00:00|0a:00:27|00:50:56:c0|00:15:5d)/i;
const VIRTUALBOX_ADDRESS = '192.168.56.1';
const WIRELESS_NAME = /^(wl|en0$)|wi-?fi|wlan|wireless/i;
const HOME_ADDRESS = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

/** Lower is likelier. Each sign outweighs all those after it. */
function rank(name: string, address: string, mac: string): number {
  const doubts = [
    VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || address === VIRTUALBOX_ADDRESS,
    !WIRELESS_NAME.test(name),
    !HOME_ADDRESS.test(address),
    // The first address is a router's, so this computer has most likely made that network itself.
    address.endsWith('.1'),
  ];
  return doubts.reduce((sum, doubt) => sum * 2 + Number(doubt), 0);
}

export function isLoopback(host: string): boolean {
  return /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d+){3})$/i.test(host);
}

/** `bound` is the address that the server listens on. */
export function addressesOf(bound: string, port: number, interfaces: Interfaces): Addresses {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (bound !== '::' && bound !== '0.0.0.0') {
    return { local: url(bound), lan: isLoopback(bound) ? [] : [{ name: bound, url: url(bound) }] };
  }
  const lan = Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .filter(({ address }) => !address.startsWith('169.254.'))
    .sort((a, b) => rank(a.name, a.address, a.mac) - rank(b.name, b.address, b.mac))
    .map(({ name, address }) => ({ name, url: url(address) }));
  return { local: url('localhost'), lan };
}
