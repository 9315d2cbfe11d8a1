import { expect, test } from 'vitest';
import { addressesOf } from './address.js';

const v4 = (address, internal = false, mac = '3c:22:fb:01:02:03') => ({
  address,
  mac,
  family: 'IPv4' as const,
  internal,
});
const interfaces = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.4')],
  wlan0: [{ ...v4('fe80::1'), family: 'IPv6' as const }, v4('192.168.1.20')],
};

test('on all interfaces, the Wi-Fi address comes before a container bridge', () => {
  expect(addressesOf('::', 3000, interfaces)).toEqual({
    local: 'http://localhost:3000/',
    lan: [
      { name: 'wlan0', url: 'http://192.168.1.20:3000/' },
      { name: 'docker0', url: 'http://172.17.0.1:3000/' },
    ],
  });
});

test('only addresses that the server listens on are given', () => {
  expect(addressesOf('::1', 80, interfaces)).toEqual({ local: 'http://[::1]:80/', lan: [] });
  expect(addressesOf('127.0.0.1', 80, interfaces).lan).toEqual([]);
  expect(addressesOf('172.17.0.1', 80, interfaces).lan).toMatchObject([
    { url: 'http://172.17.0.1:80/' },
  ]);
  expect(addressesOf('0.0.0.0', 80, { lo: interfaces.lo }).lan).toEqual([]);
});

test.each([
  ['Wi-Fi', '192.168.1.20'],
  ['Wi-Fi', '130.60.4.7'],
  ['Ethernet', '10.0.3.7'],
  ['イーサネット', '192.168.11.5'],
])('%s at %s comes before VPNs and virtual machines, whatever they are called', (name, address) => {
  const { lan } = addressesOf('::', 80, {
    'Radmin VPN': [v4('26.14.2.9')],
    'Ethernet 2': [v4('192.168.56.1')],
    'Ethernet 3': [v4('192.168.99.2', false, '0a:00:27:00:00:0c')],
    'Ethernet 4': [v4('25.3.2.9')],
    'vEthernet (WSL)': [v4('172.28.16.1')],
    'Local Area Connection* 10': [v4('192.168.137.1')],
    office: [v4('10.8.0.2', false, '00:00:00:00:00:00')],
    [name]: [v4(address)],
  });
  expect(lan).toHaveLength(8);
  expect(lan[0]).toEqual({ name, url: `http://${address}:80/` });
});
