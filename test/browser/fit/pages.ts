import { MAX_SCORERS } from '../../../src/match/dealer-scores.js';
import { formatDeckLink } from '../../../src/web/data/decks/link.js';
import { placeTile } from '../../support/party.js';
import { addPlayer, closeByDone, profiles } from '../../support/people.js';
import { build, button, stopTime, turnOver } from '../../support/table.js';
import { fits, fitsWith, importSample, NAMES, shown, tour, unfold, visit } from './tour.js';

const PLAIN = ['solo', 'friends', 'teach', 'more', 'rules', 'print', 'progress', 'workshop'];

tour('home, its doors and the pages behind them', PLAIN, async ({ page }) => {
  await stopTime(page);
  await visit(page, '');
  await fits(page, 'home');
  await button(page, 'Settings').click();
  await shown(page, 'dialog summary');
  await unfold(page);
  await fits(page, 'settings');
  for (const route of [...PLAIN, 'nowhere', 'deck/1']) {
    await visit(page, route);
    await unfold(page);
    await fits(page, route.replace('/', ' '));
  }
  await importSample(page);
  await unfold(page);
  await fits(page, 'progress of three weeks');
  await visit(page, '');
  await fitsWith(page, 'text=Journey:', 'home after three weeks');
});

tour('the players of a device', ['players'], async ({ page }) => {
  await stopTime(page);
  await visit(page, 'players');
  await button(page, 'Change Coral Panda').click();
  await page.getByRole('textbox').fill(NAMES[0]);
  await closeByDone(page);
  for (const name of NAMES.slice(1)) await addPlayer(page, name);
  // The check changes the first player's language.
  await profiles(page).first().click();
  await fitsWith(page, '.player-chip bdi', 'home with a player’s name');
  await visit(page, 'players');
  await button(page, 'Add a player').click();
  await fitsWith(page, 'dialog', 'a new player');
  await button(page, 'Close').click();
  await fits(page, 'four players');
  await button(page, `Change ${NAMES[0]}`).click();
  await button(page, 'Remove').click();
  await fitsWith(page, '.confirm', 'removing a player');
  await visit(page, 'together');
  await placeTile(page, 1).click();
  await fitsWith(page, 'dialog', 'a player’s place');
});

tour('the lessons and privacy', ['lessons', 'privacy'], async ({ page }) => {
  await stopTime(page);
  await visit(page, 'lessons');
  await fits(page, 'lessons');
  for (const route of ['lessons/expert', 'print/lesson/memory', 'privacy']) {
    await visit(page, route);
    await fits(page, route.replaceAll('/', ' '));
  }
});

tour('the dealer, with eight teams', ['dealer'], async ({ page }) => {
  await stopTime(page);
  await visit(page, 'dealer');
  await fits(page, 'dealer');
  await page.getByRole('button', { name: 'Cards and players' }).click();
  await page.getByLabel('Players or teams').selectOption(String(MAX_SCORERS));
  for (let i = 0; i < MAX_SCORERS; i++) {
    const name = NAMES[i % NAMES.length].slice(0, -1) + i;
    await page.getByRole('textbox').nth(i).fill(name);
  }
  await unfold(page);
  await fits(page, 'dealer options');
  await button(page, 'Close').click();
  await turnOver(page);
  await fitsWith(page, '[data-card]', 'dealer card');
  await button(page, 'Hint').click();
  await fitsWith(page, 'text=Hint · 1', 'dealer hint');
  await button(page, 'Solution').click();
  for (let card = 0; card < 3; card++) await page.keyboard.press('1');
  await fitsWith(page, 'text=wins the match', 'dealer solution and winner');
});

tour('the workshop', ['workshop', 'deck'], async ({ page }) => {
  const [title, name] = ['W', '鬱'].map((letter) => letter.repeat(40));
  const deck = `title: ${title}\n\nname: ${name}\n.GY.\nMVGY\n..VM\n\nname: ${title}\nCCVGC\n`;
  await stopTime(page);
  await visit(page, 'workshop/import');
  const buffer = Buffer.from(`name: ${'W\xe9'.repeat(40)}\nM`, 'latin1');
  await page.locator('[type=file]').setInputFiles({ name: 'a.csv', mimeType: '', buffer });
  await fitsWith(page, '.encodings', 'import of unknown encoding');
  await page.getByRole('textbox').fill(`${deck}\nMMXM\n`);
  await button(page, 'Read the cards').click();
  await fitsWith(page, '.deck-faults', 'import with faults');
  await page.getByRole('textbox').fill(deck);
  await button(page, 'Read the cards').click();
  await fitsWith(page, 'text=Add to my decks', 'import');
  await button(page, 'Add to my decks').click();
  await fitsWith(page, 'text=New card', 'a deck');
  for (const opener of [new RegExp(`^${name}`), /^Play$/, /^Share$/, /^Rename the deck$/]) {
    await page.getByRole('button', { name: opener }).click();
    await fitsWith(page, 'dialog', `deck dialog ${opener.source.slice(1, 5)}`);
    await button(page, 'Close').click();
  }
  await button(page, 'New card').click();
  await page.getByRole('radio', { name: 'Lay Kumi' }).check();
  await build(page, 'M:e3-d3 C:d3-d2 Y:d2-c2 C:c3-c4 M:c4-b4 Y:c3-b3');
  await fitsWith(page, 'text=mirror image', 'editor');
  await button(page, 'How to build it').click();
  await button(page, 'All steps').click();
  await fitsWith(page, '.build-step', 'editor steps');
  await button(page, 'Close').click();
  await page.getByRole('radio', { name: 'Paint' }).check();
  await page.locator('[data-cell="f6"]').click();
  await fitsWith(page, 'text=Fix it for me', 'editor painting');
  await visit(page, 'workshop');
  await fits(page, 'the shelf');
  const cards = [{ name, pattern: '.GY./MVGY/..VM' }];
  await visit(page, `deck/${formatDeckLink({ title, set: 'classic', cards })}`);
  await fitsWith(page, 'text=Add to my decks', 'a deck link');
  await button(page, 'Add to my decks').click();
  await fitsWith(page, 'text=Keep both', 'a deck of the same title');
});
