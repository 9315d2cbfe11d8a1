import { expect, test } from 'vitest';
import { addressesOf } from './address.js';

const v4 = (address, internal = false) => ({ address, family: 'IPv4' as const, internal });
const interfaces = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  eth0: [v4('169.254.3.4')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6' as const, internal: false }, v4('192.168.1.20')],
};

test('on all interfaces, the Wi-Fi address comes before a container bridge', () => {
  expect(addressesOf('::', 3000, interfaces)).toEqual({
    local: 'http://localhost:3000/',
    lan: ['http://192.168.1.20:3000/', 'http://172.17.0.1:3000/'],
  });
});

test('only addresses that the server listens on are given', () => {
  expect(addressesOf('::1', 80, interfaces)).toEqual({ local: 'http://[::1]:80/', lan: [] });
  expect(addressesOf('127.0.0.1', 80, interfaces).lan).toEqual([]);
  expect(addressesOf('172.17.0.1', 80, interfaces).lan).toEqual(['http://172.17.0.1:80/']);
  expect(addressesOf('0.0.0.0', 80, { lo: interfaces.lo }).lan).toEqual([]);
});
