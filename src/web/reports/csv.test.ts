import { expect, test } from 'vitest';
import { attempt, PATTERN, sampleReport } from '../../../test/support/report.js';
import { showLanguage } from '../platform/i18n.js';
import { csvOf } from './csv.js';

const report = sampleReport({ team: 2, attempts: [attempt('correct', 160)] });

test.each([
  ['en', 'en-GB', `Mint Panda,1,${PATTERN},correct,0.16,0,150,Moons`, 'player,card,pattern'],
  ['en', 'de-DE', `Mint Panda;1;${PATTERN};correct;0,16;0;150;Moons`, 'player;card;pattern'],
  ['fr', 'en-US', `Panda menthe,1,${PATTERN},réussie,0.16,0,150,Lunes`, 'joueur,carte,motif'],
] as const)('a page in %s, in a browser in %s, gives %s', async (page, browser, row, head) => {
  await showLanguage(page);
  const lines = csvOf(report, browser).split('\r\n');
  expect(lines).toEqual([expect.stringContaining(`\ufeff${head}`), row, '']);
});

test('P4: there are no points under Together', async () => {
  await showLanguage('en');
  expect(csvOf({ ...report, scoring: 'together' }, 'en')).not.toMatch(/points|150/);
});
