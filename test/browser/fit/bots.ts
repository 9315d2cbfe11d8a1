import { choose } from '../../support/choose.js';
import {
  build,
  button,
  nextCard,
  passUntil,
  raceFirstCard,
  stopTime,
  winRound,
  wrongLayout,
} from '../../support/table.js';
import { fits, fitsIn, fitsWith, tour, unfold, visit } from './tour.js';

tour('a match against three bots, in every phase', ['setup', 'play'], async ({ page }) => {
  await stopTime(page);
  await visit(page, 'setup');
  await choose(page, '3');
  await unfold(page);
  await fits(page, 'set-up');
  await button(page, 'Play').click();
  await fitsIn(page, 'turning', 'bots');
  await button(page, 'Turn over the card').click();
  await fitsIn(page, 'countdown', 'bots');
  await passUntil(page, 'racing');
  await fitsWith(page, '[data-tip]', 'the first card');
  for (const [key, sheet] of [
    ['m', 'menu'],
    ['?', 'keys'],
  ]) {
    await page.keyboard.press(key);
    await fitsWith(page, 'dialog', sheet);
    await page.keyboard.press('Escape');
  }
  await button(page, 'Mixes').click();
  await fitsWith(page, '.mix-chart', 'mixes');
  await page.keyboard.press('Escape');
  await page.keyboard.press('p');
  await fitsWith(page, 'text=Resume', 'paused');
  await button(page, 'Resume').click();
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await fitsWith(page, '[data-verdict] .picture', 'a wrong call');
  await passUntil(page, 'turning');
  await fits(page, 'a lost round');
  for (let round = 0; round < 3; round++) {
    await nextCard(page);
    await winRound(page);
    if (round === 0) await fitsIn(page, 'verdict', 'bots');
  }
  await passUntil(page, 'over');
  await page.clock.runFor(4000);
  await fits(page, 'the end');
  await button(page, 'Replay').click();
  await fitsWith(page, 'dialog figure', 'replay');
});

tour('a Memory card, and an unfinished match', ['play'], async ({ page }) => {
  await raceFirstCard(page, ['Memory']);
  await fits(page, 'memory face up');
  await page.clock.runFor(8500);
  await fitsWith(page, 'text=Hold to look', 'memory face down');
  await visit(page, '');
  await fits(page, 'home with an unfinished match');
  await visit(page, 'setup');
  await fits(page, 'set-up with an unfinished match');
});
