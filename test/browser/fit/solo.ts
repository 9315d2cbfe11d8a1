import { solve } from '../../../src/cards/solve.js';
import { formatLayout } from '../../../src/rules/layout.js';
import { SCREENS } from '../../support/fit.js';
import { completionsOf } from '../../support/mystery.js';
import {
  build,
  button,
  nextCard,
  passUntil,
  stopTime,
  turnOver,
  winRound,
  wrongLayout,
} from '../../support/table.js';
import { fits, fitsIn, fitsWith, importSample, NAMES, shown, tour, visit } from './tour.js';

tour('practice and a sprint', ['practice', 'sprint'], async ({ page }) => {
  await stopTime(page);
  await visit(page, 'practice');
  await fits(page, 'album');
  await visit(page, 'practice/classic/18');
  await fitsIn(page, 'racing', 'practice');
  await page.keyboard.press('h');
  await fitsWith(page, '.hint-pointer', 'a hint');
  await button(page, 'Show').click();
  await fitsWith(page, 'text=Why?', 'a hint shown');
  await winRound(page);
  await passUntil(page, 'over');
  await fits(page, 'practice result');

  await visit(page, 'sprint');
  await fitsIn(page, 'turning', 'sprint');
  await button(page, 'Cards Classic').click();
  await fitsWith(page, 'dialog', 'a sprint’s cards');
  await button(page, 'Done').click();
  await turnOver(page);
  await winRound(page);
  await shown(page, '[data-cloth=""]');
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await fitsWith(page, '[data-verdict] .picture', 'sprint wrong call');
  await page.clock.fastForward(180_000);
  await fitsWith(page, 'text=Sprint again', 'sprint end');
});

tour('the daily card, its calendar and a challenge', ['daily', 'ghost'], async ({ page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const workOut = async () => {
    const face = await page.locator('[data-card]').getAttribute('data-card');
    const [pattern] = completionsOf(face, 'two-tone');
    await build(page, formatLayout(solve(pattern, 'two-tone')[0]), 'two-tone');
    await button(page, 'Kumi Kumi!').click();
    await passUntil(page, 'over');
  };
  await stopTime(page);
  await visit(page, 'daily/third');
  await fitsIn(page, 'turning', 'daily');
  await turnOver(page);
  await fitsIn(page, 'racing', 'daily Mystery');
  await page.clock.runFor(8000);
  await workOut();
  await fits(page, 'daily result');
  await button(page, 'Add my name').click();
  await page.getByRole('textbox').fill(NAMES[0]);
  await page.getByRole('dialog').locator('summary').click();
  await fits(page, 'signing a challenge');
  await button(page, 'Done').click();
  await button(page, 'Challenge a friend').click();
  await shown(page, 'text=Copied');
  const message = await page.evaluate(() => navigator.clipboard.readText());
  await fits(page, 'signed daily result');
  await button(page, 'Today’s cards').click();
  await fitsWith(page, '.todays-table', 'the day’s page');
  await visit(page, 'daily/calendar');
  await fitsWith(page, '[role=grid]', 'calendar');
  await visit(page, 'daily/classic');
  await turnOver(page);
  await page.clock.fastForward('12:30:00');
  await fitsWith(page, 'text=Counts for yesterday', 'daily after midnight');

  await page.evaluate(() => localStorage.clear());
  await page.clock.setSystemTime(new Date('2027-03-03T13:00:00'));
  await visit(page, message.split('#/').at(-1));
  await fitsIn(page, 'turning', 'challenge');
  await turnOver(page);
  await page.clock.runFor(5000);
  await workOut();
  await fits(page, 'challenge result');
  await button(page, 'Today’s table').click();
  await fitsWith(page, '.todays-table li', 'today’s table');
});

tour('the journey', ['journey', 'tutorial'], async ({ page }) => {
  await stopTime(page);
  await visit(page, 'journey');
  await fits(page, 'journey tower');
  await visit(page, 'tutorial');
  for (const [step, key] of ['1', '2r', '3', '4', '5', '6', '6', 'k'].entries()) {
    await shown(page, `.beads .reached >> nth=${step}`);
    await fits(page, `tutorial step ${step + 1}`);
    await page.keyboard.type(key);
    if (/\d/.test(key)) await page.keyboard.press('Enter');
  }
  await fitsWith(page, 'text=You win the card!', 'tutorial end');
  await button(page, 'Next card').click();
  await fitsIn(page, 'racing', 'journey');
  await winRound(page);
  await passUntil(page, 'over');
  await fits(page, 'journey result');

  // With the next chapter open, a lost race ends with the most buttons.
  await importSample(page);
  await visit(page, 'journey');
  await page.getByRole('link', { name: /^First steps, Race/ }).click();
  await shown(page, '[data-phase]');
  while (!(await page.locator('.finale').count())) {
    await nextCard(page);
    await button(page, 'Menu').click();
    await button(page, 'Give up').click();
    await shown(page, '[data-phase="turning"], [data-phase="over"]', 1000);
  }
  await fits(page, 'a lost journey race', [...SCREENS, { width: 390, height: 844, text: 16 }]);
});
