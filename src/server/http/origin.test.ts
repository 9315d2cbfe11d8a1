import { expect, test } from 'vitest';
import { inviteFor } from './origin.js';

const LAN = 'http://192.168.1.20:3000/';
const WIFI = { name: 'Wi-Fi', url: LAN };
const invite = (remoteAddress, headers, publicUrl = null, lan = () => [WIFI]) =>
  inviteFor({ headers, socket: { remoteAddress } }, publicUrl, lan);

test('a visitor at localhost is given the LAN address, if there is one', () => {
  expect(invite('::1', { host: 'localhost:3000' })).toEqual({ inviteBase: LAN, reach: 'network' });
  expect(invite('::ffff:127.0.0.1', { host: '127.0.0.1' }, null, () => [])).toEqual({
    inviteBase: null,
    reach: 'computer',
  });
});

test('and all the addresses to choose from, if there are several', () => {
  const networks = [WIFI, { name: 'Ethernet', url: 'http://10.0.0.4:3000/' }];
  expect(invite('::1', { host: 'localhost' }, null, () => networks)).toEqual({
    inviteBase: LAN,
    reach: 'network',
    networks,
  });
  expect(invite('10.0.0.9', { host: 'localhost' }, null, () => networks).networks).toBeUndefined();
});

test.each([
  ['203.0.113.9', { host: 'localhost:3000' }, 'computer'],
  ['127.0.0.1', { host: 'localhost:3000', 'x-forwarded-for': '203.0.113.9' }, 'computer'],
  ['127.0.0.1', { host: 'example.org' }, 'anywhere'],
  ['192.168.1.7', { host: '192.168.1.20:3000' }, 'network'],
  ['192.168.1.7', { host: 'laptop.local:3000' }, 'network'],
])('nobody else is: %s with %j', (from, headers, reach) => {
  expect(invite(from, headers)).toEqual({ inviteBase: null, reach });
});

test('a public address comes first', () => {
  const inviteBase = 'https://example.org/kumi/';
  expect(invite('::1', { host: 'localhost' }, inviteBase)).toEqual({
    inviteBase,
    reach: 'anywhere',
  });
});
