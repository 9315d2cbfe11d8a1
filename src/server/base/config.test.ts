import { expect, test } from 'vitest';
import { readConfig } from './config.js';

const ancestors = (text) => readConfig({ KUMI_FRAME_ANCESTORS: text }).frameAncestors;

test('the sites that may frame the page are origins, between spaces or commas', () => {
  expect([ancestors(undefined), ancestors(' , ')]).toEqual([[], []]);
  expect(ancestors('https://A.example/, http://b.example:8080 https://école.example:443,')).toEqual(
    ['https://a.example', 'http://b.example:8080', 'https://xn--cole-9oa.example'],
  );
});

test.each([
  'school.example',
  '*',
  "'self'",
  'https:',
  'ftp://school.example',
  'https://*.example',
  'https://school.example/course',
  'https://school.example/?id=1',
  'https://user@school.example',
  'https://school.example;script-src',
])('%s is refused as no origin', (text) => {
  expect(() => ancestors(`https://good.example ${text}`)).toThrow(
    `KUMI_FRAME_ANCESTORS must list origins like https://school.example.org, with no path or wildcard, not "${text}"`,
  );
});
