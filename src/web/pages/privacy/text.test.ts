import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readConfig } from '../../../server/base/config.js';
import { sayIn } from '../../../text/translator.js';
import { LIMITS, OPENING, PLACES, QUESTIONS, ROOMS } from './text.js';

const say = await sayIn('en');

test('the manual says what the page says, word for word', () => {
  const blocks = [
    say(OPENING),
    ...Object.values(PLACES).flatMap((place) => [
      `### ${say(place.heading)}`,
      Object.entries(QUESTIONS)
        .map(([key, question]) => `- **${say(question)}:** ${say(place[key])}`)
        .join('\n'),
    ]),
    `### ${say(LIMITS.heading)}`,
    LIMITS.points.map((point) => `- ${say(point)}`).join('\n'),
    `### ${say(ROOMS.heading)}`,
    say(ROOMS.text),
  ];
  const manual = readFileSync('docs/teaching.md', 'utf8').replaceAll('\r\n', '\n');
  // The section's first paragraph says where the page is.
  const [, , ...section] = manual.slice(manual.indexOf('## Privacy')).trim().split('\n\n');
  const plain = (text) => text.replaceAll('’', "'").replaceAll(/[“”]/g, '"');
  expect(section.join('\n\n')).toBe(plain(blocks.join('\n\n')));
});

test('an unplayed room is kept for as long as the page says', () => {
  expect(say(ROOMS.text)).toContain(` ${readConfig({}).idleHours} hours`);
});
