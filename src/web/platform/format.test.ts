import { expect, test } from 'vitest';
import { formatTime, lineOf } from './format.js';
import { showLanguage } from './i18n.js';

test.each([
  [12_340, 1, '12.3 s', '12,3 s', '12.3秒'],
  [59_940, 1, '59.9 s', '59,9 s', '59.9秒'],
  [59_960, 1, '1 min', '1 min', '1分'],
  [90_000, 0, '1 min 30 s', '1 min 30 s', '1分30秒'],
  [119_500, 1, '2 min', '2 min', '2分'],
  [403_200, 1, '6 min 44 s', '6 min 44 s', '6分44秒'],
  [63_207, 3, '1 min 4 s', '1 min 4 s', '1分4秒'],
])('%i ms, to %i digits, is %s', async (time, digits, ...expected) => {
  const said = [];
  for (const language of ['en', 'fr', 'ja'] as const) {
    await showLanguage(language);
    said.push(formatTime(time, digits).replace(/\s/g, ' '));
  }
  expect(said).toEqual(expected);
});

test.each([
  ['en', 'Sam 2 · \u2068ليلى 7\u2069 · 3'],
  ['ar', '\u2068Sam 2\u2069 · ليلى 7 · 3'],
] as const)('a line in %s fences off each part that runs the other way', async (language, line) => {
  await showLanguage(language);
  expect(lineOf(['Sam 2', false, 'ليلى 7', '', '3'])).toBe(line);
});
