import { expect, test } from 'vitest';
import { reachOf, routeOf, targetIn } from './link.js';

const ROUTES = [
  'room/BCDFGHJK',
  'seat/BCDFGHJK/aB3_x-9aB3_x-9aB3_x-9Q',
  'watch/a-B_c0123456789abcdef_',
  'ghost/1aB9z',
  'deck/1.classic..xGY-MV..k3',
  'pass/BCDFGHJKMNPRSTVW',
  'pass/BCDFGHJKMN',
  'key/10123456789abcdef0123456789abcdef9a0b',
  'key/1012345',
];
const TAILS = [
  '',
  '?utm_source=x',
  '&fbclid=1',
  '.',
  ').',
  '/',
  '%20',
  '。',
  '%E3%80%82',
  ' see you!',
  '%20see%20you',
  'であそぼう',
];
const opened = (link: string) => routeOf(new URL(link, 'https://example.org/kumi/'));

test.each(ROUTES)('%s is reached however it arrives', (route) => {
  for (const tail of TAILS) {
    for (const link of [
      `#/${route}${tail}`,
      `?utm_source=x#/${route}${tail}`,
      `#${encodeURIComponent(`/${route}`)}${tail}`,
      `?at=${encodeURIComponent(`/${route}${tail}`)}`,
      `?at=${encodeURIComponent(`/%23/${route}${tail}`)}`,
    ]) {
      expect(opened(link), link).toBe(route);
    }
    for (const start of ['Come (https://example.org/deck/#/', 'example.org/room/kumi/']) {
      expect(targetIn(start + route + tail), start + route + tail).toBe(route);
    }
  }
  const wrapped = `https://example.com/url?q=${encodeURIComponent(`https://example.org/#/${route}`)}&sa=D`;
  expect(targetIn(wrapped)).toBe(route);
});

test.each([
  ['', ''],
  ['#/.', ''],
  ['#/room', 'room'],
  ['#/room/', 'room'],
  ['#/room/?utm_source=x', 'room'],
  ['#/room/new', 'room/new'],
  ['#/room/BCD', 'room/BCD'],
  ['#/room/deck/bcdfghjk', 'room/deck/bcdfghjk'],
  ['#/print/deck/a1', 'print/deck/a1'],
  ['#/daily/two-tone).', 'daily/two-tone'],
  ['#/%E0%A4%A', ''],
  ['#/é', '%C3%A9'],
  ['#/pass/bcdf-ghjk-mnpr-stvw', 'pass/BCDFGHJKMNPRSTVW'],
  ['#/class/a1/key', 'class/a1/key'],
  ['?at=/rules/', 'rules'],
  ['?at=/index.htm#/room/bcdf-ghjk', 'room/BCDFGHJK'],
])('the address %j opens %j', (link, route) => {
  expect(opened(link)).toBe(route);
});

test.each([
  'bcdf ghjk',
  'BCDF%20GHJK',
  'ＢＣＤＦ－ＧＨＪＫ',
  'ｂｃｄｆーｇｈｊｋ',
  'The code is BCDF GHJK.\n',
])('finds the code in %j', (text) => expect(targetIn(text)).toBe('room/BCDFGHJK'));

test.each(['', 'BCDFGHJ', 'BCDFGHJKM', '%E0%A4%A', '#/room/'])('finds nothing in %j', (text) => {
  expect(targetIn(text)).toBeUndefined();
});

test('a local address is told from a public one', () => {
  const reaches = (hosts: string) => [...new Set(hosts.split(' ').map(reachOf))];
  expect(reaches('localhost 127.0.0.1 [::1]')).toEqual(['computer']);
  expect(reaches('192.168.1.9 10.0.0.2 172.20.1.1 [fd00::1] den den.local')).toEqual(['network']);
  expect(reaches('example.org 10.example.org 172.32.0.1 [2001:db8::1]')).toEqual([undefined]);
});
