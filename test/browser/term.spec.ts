import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible } from '../support/browser.js';
import { choose, openFold } from '../support/choose.js';
import { foundIn, keptBy, recordSending } from '../support/leaks.js';
import { WALL } from '../support/party-pages.js';
import { addPlayer } from '../support/people.js';
import { test } from '../support/room.js';
import { build, button, expectPhase, pageTitle, winRound, wrongLayout } from '../support/table.js';

const TITLE = 'Hawthorn class';
const NAMES = ['Anaïs Quillfeather', 'さくらんぼ みどり', '=Brambleton+1'];
const WORDS = ['Hawthorn', 'Quillfeather', 'さくらんぼ', 'Brambleton'];

/** A school's own server: plain HTTP, so the page has no `crypto.subtle`. */
const onLan = ({ url }) => url.replace('127.0.0.1', 'kitchen.local');
const valuesOf = (page: Page, name: string) =>
  page
    .locator(`[${name}]`)
    .evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), name);
const homework = (page: Page) => page.getByRole('button', { name: /^Homework/ });

async function expectBuilt(page: Page, counts: number[]) {
  const read = async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    return (await valuesOf(page, 'data-built')).map(Number);
  };
  await expect.poll(read).toEqual(counts);
}

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return file.path();
}

async function buildCards(page: Page, count: number) {
  for (let card = 1; card <= count; card++) {
    if (card > 1) await button(page, 'Next card').click();
    await expectPhase(page, 'racing');
    await winRound(page);
    await expectPhase(page, 'over');
  }
}

test('K1 to K8: a term in small, of which no name reaches a server', async ({
  phone,
  ownServer,
}) => {
  const options = { env: { KUMI_LOG_LEVEL: 'debug' } };
  const [server, nextServer] = await Promise.all([ownServer(options), ownServer(options)]);
  const pages = [await phone(WALL), await phone(), await phone()];
  const [teacher, tablet, family] = pages;
  const sent = [];
  for (const page of pages) recordSending(page, sent);
  let key, passes, classPage;

  await test.step('a list, its key and its passes', async () => {
    await teacher.goto(`${onLan(server)}#/teach`);
    expect(await teacher.evaluate(() => crypto.subtle)).toBeUndefined();
    await teacher.getByRole('link', { name: 'Classes' }).click();
    await button(teacher, 'New class').click();
    await teacher.getByLabel('Title').fill(TITLE);
    const rows = NAMES.map((name, i) => `${i + 1}\t${name}\n`);
    await teacher.getByLabel('Pupils’ names').fill(['No.\tName', ...rows].join('\n'));
    await expect(teacher.getByRole('heading', { name: '3 pupils' })).toBeVisible();
    await expectAccessible(teacher);
    await button(teacher, 'Make the class').click();
    key = await teacher.locator('[data-key]').getAttribute('data-key');
    classPage = teacher.url();
    await expectAccessible(teacher);
    expect(await readFile(await downloaded(teacher, 'Download the key'), 'utf8')).toContain(key);
    await button(teacher, 'I have saved it').click();
    await expect(teacher.locator('[data-key]')).toHaveCount(0);
    await button(teacher, 'Passes').click();
    await expect(teacher.locator('[data-pass]')).toContainText(NAMES);
    await expectAccessible(teacher);
    passes = await valuesOf(teacher, 'data-pass');
    await teacher.goBack();
  });

  await test.step('a party, which two pupils find at home', async () => {
    await button(teacher, 'Host a party').click();
    await expectPhase(teacher, 'lobby');
    await teacher.getByRole('button', { name: 'Set up' }).click();
    await openFold(teacher);
    await choose(teacher, 'No limit');
    await button(teacher, 'Close').click();
    await tablet.goto(passes[0]);
    // This device knows its player's name, and must not send it.
    await family.goto(`${onLan(server)}#/players`);
    await addPlayer(family, 'さくらんぼ');
    await family.goto(passes[1]);
    await family.locator('.whose-pass').getByText('さくらんぼ').click();
    for (const pupil of [tablet, family]) {
      await expect(pupil).toHaveURL(/#\/homework$/);
      await pupil.goto(onLan(server));
      await pupil.getByRole('button', { name: /party is on/ }).click();
      await expectPhase(pupil, 'lobby');
    }
    await button(teacher, 'Start').click();
    await button(teacher, 'Turn over the card').click();
    await expectPhase(family, 'racing');
    await build(family, await wrongLayout(family));
    await button(family, 'Kumi Kumi!').click();
    await button(family, 'Menu').click();
    await button(family.getByRole('dialog'), 'Give up').click();
    await winRound(tablet);
    await expect(teacher.getByText('One solution')).toBeVisible();
    expect(foundIn([Buffer.from(await teacher.content())], WORDS)).toEqual([]);
    await teacher.goto(key);
    await expectBuilt(teacher, [1, 0, 0]);
    await expect(teacher.locator('[data-key]')).toHaveCount(0);
  });

  await test.step('homework on two devices, one of them offline', async () => {
    await button(teacher, 'Set homework').click();
    await button(teacher, 'Assign').click();
    await expect(teacher.getByText('0 of 3 done').first()).toBeVisible();
    for (const pupil of [tablet, family]) {
      await pupil.routeWebSocket(/./, (socket) => socket.close());
      await pupil.goto('about:blank');
      await pupil.goto(onLan(server));
      await homework(pupil).click();
    }
    await buildCards(family, 1);
    await expectBuilt(teacher, [1, 1, 0]);
    await family.context().setOffline(true);
    await button(family, 'Next card').click();
    await Promise.all([buildCards(tablet, 5), buildCards(family, 2)]);
    await expect(family.getByText('waiting to be sent')).toBeVisible();
    await expectBuilt(teacher, [6, 1, 0]);
    await server.restart();
    await family.context().setOffline(false);
    await expectBuilt(teacher, [6, 3, 0]);
  });

  await test.step('the class page, CSV and a sheet for home', async () => {
    expect(await valuesOf(teacher, 'data-pupil')).toEqual(NAMES);
    await expect(teacher.getByText('1 of 3 done').first()).toBeVisible();
    await expectAccessible(teacher);
    await button(teacher, 'Menu').click();
    const csv = await readFile(await downloaded(teacher, 'Download CSV'), 'utf8');
    expect(csv.split('\n').filter((row) => row.includes(NAMES[0]))).toHaveLength(6);
    expect(csv).not.toMatch(/(^|,)"?=/m);
    await button(teacher, 'Close').click();
    await teacher.locator('[data-pupil]').getByText(NAMES[1]).click();
    await expect(teacher.getByText(/Kumi (was|were) in the right place/)).toBeVisible();
    await expectAccessible(teacher);
    await button(teacher, 'Sheet for home').click();
    await expect(teacher.getByText('has built 3 cards')).toBeVisible();
    await expectAccessible(teacher);
    const sheet = Buffer.from(await teacher.content());
    expect(foundIn([sheet], WORDS.slice(1))).toEqual(['さくらんぼ']);
    await teacher.goto(classPage);
  });

  await test.step('an export into another server', async () => {
    await button(teacher, 'Menu').click();
    const file = await downloaded(teacher, 'Export the class');
    await teacher.goto(`${onLan(nextServer)}#/class`);
    await teacher.locator('[type=file]').setInputFiles(file);
    await button(teacher, 'Import').click();
    await expect(pageTitle(teacher)).toHaveText(TITLE);
    await expectBuilt(teacher, [6, 3, 0]);
    await downloaded(teacher, 'Download the key');
    await button(teacher, 'I have saved it').click();
    await tablet.goto(passes[1].replace(onLan(server), onLan(nextServer)));
    await expect(homework(tablet)).toHaveAccessibleName('Homework: 2 cards left');
  });

  const id = classPage.split('/').at(-1);
  const secret = key.split('/').at(-1);
  const code = passes[0].split('/').at(-1);
  // The class's id and the pass show that the search sees what is there.
  expect(foundIn(sent, [...WORDS, secret, code])).toEqual([code]);
  const kept = [...keptBy(server), ...keptBy(nextServer)];
  expect(foundIn(kept, [...WORDS, secret, code, id])).toEqual([id]);

  await test.step('erasing', async () => {
    await teacher.goto(`${classPage}/list`);
    await teacher.getByRole('button', { name: NAMES[0] }).click();
    await button(teacher, 'Erase the pupil').click();
    await button(teacher.getByRole('group'), 'Erase the pupil').click();
    await expect(teacher.getByRole('heading', { name: '2 pupils' })).toBeVisible();
    await tablet.goto(passes[0]);
    await expect(pageTitle(tablet)).toContainText('no longer in a class');
    await teacher.goto(key);
    await expectBuilt(teacher, [3, 0]);
    await button(teacher, 'Menu').click();
    await button(teacher, 'Erase the class').click();
    await button(teacher.getByRole('group'), 'Erase the class').click();
    await expect(button(teacher, 'New class')).toBeVisible();
    expect(await teacher.evaluate(() => JSON.stringify(localStorage))).not.toContain(secret);
    await teacher.goto(key);
    await expect(pageTitle(teacher)).toHaveText('This class has been erased.');
    expect(foundIn(keptBy({ data: server.data, output: '' }), [id])).toEqual([]);
    expect(foundIn(sent, WORDS)).toEqual([]);
  });
});
