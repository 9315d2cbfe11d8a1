import type { Locator, Page } from '@playwright/test';
import { DURATIONS } from '../../src/match/timing.js';
import { defaultLook } from '../../src/protocol/face.js';
import { LANGUAGES } from '../../src/text/language.js';
import { expect, expectAccessible } from '../support/browser.js';
import { translationsInto } from '../support/catalogue.js';
import { build as script, crowd, hostParty } from '../support/crowd.js';
import { buildByKeys } from '../support/keys.js';
import { pointer } from '../support/pointer.js';
import { sampleFile } from '../support/progress.js';
import { passUntilSeen, test } from '../support/staged.js';
import {
  build,
  button,
  cellAt,
  centreOf,
  expectCloth,
  expectPhase,
  pageTitle,
  passUntil,
  rightLayout,
  stopTime,
  trayKumi,
} from '../support/table.js';

const arabic = translationsInto('ar');

/** Where each part lies in its frame, in whole pixels from the frame's top left corner. */
async function placesIn(frame: Locator, parts: string) {
  await expect(frame.locator(parts).nth(1)).toBeAttached();
  return frame.evaluate((element, selector) => {
    const outer = element.getBoundingClientRect();
    return [...element.querySelectorAll(selector)].map((part) => {
      const { x, y } = part.getBoundingClientRect();
      return [x - outer.x, y - outer.y].map((length) => Math.floor(length + 0.3));
    });
  }, parts);
}

/** These pieces of one line of text are drawn in this order, from left to right. */
async function expectDrawn(text: Locator, pieces: string[]) {
  for (const piece of pieces) await expect(text).toContainText(piece);
  const lefts = await text.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return wanted.map((piece) => {
      const node = nodes.find(
        ({ data, parentElement }) => data.includes(piece) && parentElement.checkVisibility(),
      );
      const range = document.createRange();
      range.setStart(node, node.data.indexOf(piece));
      range.setEnd(node, node.data.indexOf(piece) + piece.length);
      return range.getBoundingClientRect().left;
    });
  }, pieces);
  expect(pieces.toSorted((a, b) => lefts[pieces.indexOf(a)] - lefts[pieces.indexOf(b)])).toEqual(
    pieces,
  );
}

/** One screen in Arabic, and in English to compare it with. */
async function inBoth(phone, url: string, options = {}) {
  const pages: Page[] = [];
  for (const locale of ['ar-EG', 'en-GB']) {
    const page = await phone({ locale, ...options });
    await stopTime(page);
    await page.goto(url);
    pages.push(page);
  }
  const [page, other] = pages;
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  return {
    page,
    other,
    async press(label: string) {
      await button(page, arabic(label)).first().click();
      await button(other, label).first().click();
    },
    async expectAlike(frame: string, parts: string) {
      const [ours, theirs] = await Promise.all(
        pages.map((one) => placesIn(one.locator(frame), parts)),
      );
      expect(ours, frame).toEqual(theirs);
    },
  };
}

test('in Arabic the table lies as in English, and a card is built by drag and by arrow keys @journey', async ({
  phone,
  stage,
}) => {
  const { page, expectAlike } = await inBoth(phone, `${stage.url}#/practice/classic/1`);
  await expectPhase(page, 'racing');
  await expectAlike('[data-card]', '.spot');
  await expectAlike('[data-cloth]', '[data-cell]');
  await expectAlike('[data-tray]', '[data-kumi]');
  await expectAccessible(page);

  const hand = pointer(page, 'mouse');
  const { x, y } = await centreOf(trayKumi(page, 'C'));
  await hand.down({ x: x - 10, y });
  const [b2, c2] = [await cellAt(page, 'b2'), await cellAt(page, 'c2')];
  await hand.move(b2);
  await page.clock.runFor(50);
  const carried = await centreOf(page.locator('.carried svg').first());
  expect(carried.x, 'the Kumi in hand').toBeGreaterThan(b2.x);
  expect(carried.x, 'the Kumi in hand').toBeLessThan(c2.x);
  await hand.up();
  await expectCloth(page, 'C:b2-c2');
  await button(page, arabic('Clear')).click();

  await buildByKeys(page, await rightLayout(page));
  await button(page, arabic('Kumi Kumi!')).click();
  await expect(page.locator('.result')).toBeVisible();
  await expectAccessible(page);
});

test('in Arabic the editor, deck text, codes and key labels lie as in English', async ({
  phone,
  stage,
}) => {
  const { page, other, press, expectAlike } = await inBoth(phone, `${stage.url}#/workshop`);
  await press('Make a card');
  await expectAlike('[data-tray]', '[data-kumi]');
  for (const one of [page, other]) await one.getByRole('radio').nth(1).check();
  await expectAlike('.paint-grid', '[data-cell]');
  await expectAlike('.paints', 'label');
  await expectAccessible(page);

  await page.goto(`${stage.url}#/workshop/import`);
  await expect(page.locator('textarea')).toHaveCSS('direction', 'ltr');
  await page.goto(`${stage.url}#/join`);
  await expect(page.locator('#code')).toHaveCSS('direction', 'ltr');

  await page.goto(`${stage.url}#/dealer`);
  await expectDrawn(page.locator('.dealer-source b'), ['1 ', '/']);
  await page.clock.runFor(50);
  await page.keyboard.press('?');
  await expectDrawn(page.locator('kbd').first(), ['→', 'Page Down']);
  await expectDrawn(page.locator('kbd').last(), ['F', 'M', '?']);

  await page.goto(`${stage.url}#/party`);
  const tiles = await placesIn(page.locator('.room-code'), ':not(:has(*))');
  expect(tiles).toEqual(tiles.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]));
});

test('in Arabic the places round a tablet stay where they are, and their words run right to left', async ({
  phone,
  stage,
}) => {
  const tablet = { viewport: { width: 1024, height: 768 }, hasTouch: true };
  const { page, press, expectAlike } = await inBoth(phone, `${stage.url}#/together`, tablet);
  await press('Play');
  await expectAlike('.table-room', '[data-player], [data-cloth], [data-tray], .in-hand');
  await button(page, arabic('Turn over the card')).first().click();
  await passUntil(page, 'racing');
  const place = page.locator('[data-player="1"]');
  await build(place, await rightLayout(page));
  await button(place, arabic('Kumi Kumi!')).click();
  await passUntil(page, 'turning');
  await expect(place.locator('.result h2')).toHaveCSS('direction', 'rtl');
});

test('in Arabic the days run right to left, in the calendar, by its keys and on the chart', async ({
  phone,
  stage,
}) => {
  const page = await phone({ locale: 'ar' });
  await stopTime(page);
  await page.goto(`${stage.url}#/daily`);
  await page.getByRole('link', { name: arabic('Calendar') }).click();
  const chosen = page.locator('[aria-selected="true"] button');
  const today = await centreOf(chosen);
  await chosen.press('ArrowRight');
  await expect(chosen).toHaveText('2');
  expect((await centreOf(chosen)).x).toBeGreaterThan(today.x);

  await page.goto(`${stage.url}#/progress`);
  const buffer = Buffer.from(sampleFile());
  await page.locator('[type=file]').setInputFiles({ name: 'p.json', mimeType: '', buffer });
  const dots = page.locator('.chart circle');
  const [first, last] = [await centreOf(dots.first()), await centreOf(dots.last())];
  expect(first.x).toBeGreaterThan(last.x);
  const scale = await page.locator('.chart text').first().boundingBox();
  expect(scale.x, 'the scale stands before the first dot').toBeGreaterThan(first.x);
});

/** Seats a phone for each language, in this order, and starts the party's first race. */
async function startParty(phone, stage, host, languages: readonly string[]) {
  const pages: Page[] = [];
  for (const locale of languages) {
    const page = await phone({ locale });
    await page.goto(`${stage.url}#/room/${host.room.code}`);
    await expect(page.locator('[data-you]')).toBeVisible();
    pages.push(page);
  }
  await host.ask({ type: 'start' });
  await host.phase('turning');
  host.send({ type: 'turn', round: host.view.round });
  await host.phase('countdown');
  await stage.pass(DURATIONS.countdown, [host]);
  for (const page of pages) await expectPhase(page, 'racing');
  return pages;
}

async function winIn(page: Page, say) {
  await build(page, await rightLayout(page));
  await button(page, say('Kumi Kumi!')).click();
}

test('a name that runs the other way keeps its order, and that of the words and scores around it', async ({
  phone,
  stage,
}) => {
  const host = await hostParty(stage.url, { names: 'typed' });
  const named = await crowd(stage.url, host.room.code, 2);
  await named[0].ask({ type: 'name', name: 'Sam 9' });
  await named[1].ask({ type: 'name', name: 'ليلى 7' });
  const [ar, en] = await startParty(phone, stage, host, ['ar', 'en']);
  await script(named);
  await stage.pass(5000, [host]);
  await winIn(ar, arabic);
  await winIn(en, translationsInto('en'));
  await passUntilSeen(stage, [host], 'verdict');

  const row = (page: Page, name: string) => page.locator('.party-scores li', { hasText: name });
  await expectDrawn(row(ar, 'Sam'), ['200', 'Sam', '9', '1']);
  await expectDrawn(row(en, 'ليلى'), ['1', '7', 'ليلى', '200']);
  await expectDrawn(ar.locator('.party-badge ins'), ['+', '0']);
  await expectAccessible(ar);

  // Wide enough for the sentence to keep to one line.
  for (const page of [ar, en]) await page.setViewportSize({ width: 1000, height: 560 });
  await host.ask({ type: 'finish' });
  await expectDrawn(pageTitle(ar), ['!', '7', 'ليلى', 'Sam', '9', ':']);
  await expectDrawn(pageTitle(en), ['Well', 'Sam', '9', 'and', '7', 'ليلى', '!']);
  await expect(ar).toHaveTitle(/ · \u2068Color Stack Match!\u2069$/);
});

/** The generated name of a seat, put together from a language's own files. */
function generatedName(say, seat: number) {
  const word = (message: string, values = {}) => say(message, 'generated name', values);
  const capital = (id: string) => id[0].toUpperCase() + id.slice(1);
  const { face, colour } = defaultLook(seat);
  const gender = word('{animal, select, other {masculine}}', { animal: face });
  return word('{colour} {face}', {
    colour: word(`{gender, select, other {${capital(colour)}}}`, { gender }),
    face: word(capital(face)),
  });
}

test('one party is played in every language, and each phone names everyone in its own', async ({
  phone,
  stage,
}) => {
  test.slow();
  const host = await hostParty(stage.url);
  const pages = await startParty(phone, stage, host, LANGUAGES);
  const says = LANGUAGES.map(translationsInto);
  for (const [i, page] of pages.entries()) await winIn(page, says[i]);
  await passUntilSeen(stage, [host], 'verdict');

  const leaders = host.state.party.board.leaders.map(({ seat }) => seat);
  expect(leaders.length).toBeGreaterThan(1);
  for (const [i, page] of pages.entries()) {
    await expect(page.locator('html')).toHaveAttribute('lang', LANGUAGES[i]);
    await expect(page.locator('[data-you] bdi')).toHaveText(generatedName(says[i], i + 1));
    await expect(page.locator('[data-you] ins')).toBeVisible();
    await expect(page.locator('.party-scores bdi')).toHaveText(
      leaders.map((seat) => generatedName(says[i], seat)),
    );
  }
});
