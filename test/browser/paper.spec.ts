// What the browser itself prints. The PDF is in print.spec.ts.
import { readFile } from 'node:fs/promises';
import { CLASS_LIMITS } from '../../src/protocol/class.js';
import { LANGUAGE_NAMES, LANGUAGES } from '../../src/text/language.js';
import { expect, expectAccessible } from '../support/browser.js';
import { choose } from '../support/choose.js';
import { fillClass } from '../support/class.js';
import { pagesOf } from '../support/pdf-pages.js';
import { test } from '../support/staged.js';
import { button } from '../support/table.js';

const margin = { top: '10mm', bottom: '10mm', left: '10mm', right: '10mm' };
const PAPERS = [{ format: 'A4' }, { format: 'Letter' }];
const HALF_A_SHEET = { width: '210mm', height: '139mm' };

const INSIDE_A4 = { width: 718, height: 1047 };

/** The last is of an ornament so wide that no pass can hold it. */
const LONGEST_NAMES = ['W', 'Wolfeschlegelstein ', '鬱', 'عبد الرحمن ', 'Щ', 'Wm ', '한', '﷽'].map(
  (part) => part.repeat(CLASS_LIMITS.name).slice(0, CLASS_LIMITS.name),
);

async function expectOnePage(page, selector: string, papers: object[] = PAPERS) {
  await page.locator(selector).first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  for (const paper of papers) {
    const pages = await pagesOf(await page.pdf({ ...paper, margin }));
    expect.soft(pages.length, `${selector} on ${JSON.stringify(paper)}`).toBe(1);
  }
}

/** Runs in the page. The names that are cut, or reach the lines above and below them. */
function misfitNames(passes: HTMLElement[]) {
  return passes.flatMap((pass) => {
    const name = pass.querySelector('.player-name');
    const [above, words, below] = ['.pass-game', '.player-words', '.pass-code'].map((part) =>
      pass.querySelector(part).getBoundingClientRect(),
    );
    const isCut = name.scrollHeight - name.clientHeight > 5;
    return isCut || words.top < above.bottom || words.bottom > below.top ? name.textContent : [];
  });
}

for (const language of LANGUAGES) {
  test.describe(language, () => {
    test.use({ locale: language });

    test('a sheet for home, eight passes, the key and privacy take a page each, and a lesson half of one', async ({
      page,
      stage,
    }) => {
      const term = { pupils: LONGEST_NAMES, cards: 40, title: LONGEST_NAMES[0], isComplete: true };
      const { link, id } = await fillClass(stage.url, term);
      await page.goto(link);
      await page.locator('[data-pupil]').first().waitFor();
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      for (const [path, selector] of [
        [`class/${id}/sheet/1`, '.sheet-weeks'],
        [`class/${id}/passes`, '[data-pass]'],
        [`class/${id}/key`, '[data-key]'],
        ['privacy', '.privacy-parts'],
      ]) {
        await page.goto(`./#/${path}`);
        await expectOnePage(page, selector);
      }
      await page.goto('./#/lessons/mystery');
      await expectOnePage(page, '.lesson-cards', [HALF_A_SHEET]);

      await page.goto(`./#/class/${id}/passes`);
      await page.emulateMedia({ media: 'print' });
      await page.setViewportSize(INSIDE_A4);
      await expect(page.locator('[data-pass]')).toHaveCount(8);
      expect(await page.locator('[data-pass]').evaluateAll(misfitNames)).toEqual([
        LONGEST_NAMES.at(-1),
      ]);
    });
  });
}

/** Opens a new class's first sheet for home. Gives the class's address too. */
async function openSheet(page, stage) {
  const made = await fillClass(stage.url, { pupils: ['Amal', 'Ben'], cards: 15, isComplete: true });
  await page.goto(made.link);
  await page.locator('[data-pupil]').first().waitFor();
  const home = page.url();
  await page.goto(`${home}/sheet/1`);
  await page.locator('.sheet-weeks').waitFor();
  return { home, sheet: page.getByRole('article') };
}

async function chooseAndSave(page, name: string) {
  const saved = page.waitForResponse('**/api/class/edit');
  await choose(page, name);
  await saved;
}

test('a sheet and a pass are wholly in the pupil’s language, and the controls in the teacher’s', async ({
  page,
  stage,
}) => {
  const { home, sheet } = await openSheet(page, stage);
  const firstCells = () =>
    sheet
      .locator('.sheet-pictures > svg')
      .evaluateAll((pictures) =>
        pictures.map((picture) =>
          Math.round(
            picture.querySelector('g').getBoundingClientRect().x -
              picture.getBoundingClientRect().x,
          ),
        ),
      );
  await expect(sheet).toHaveAttribute('lang', 'en');
  const unmirrored = await firstCells();
  await choose(page, LANGUAGE_NAMES.uk);
  // The keys run ahead of the server.
  await page.getByRole('radio', { name: LANGUAGE_NAMES.de }).click();
  for (let i = LANGUAGES.indexOf('de'); i < LANGUAGES.indexOf('ar'); i++)
    await page.keyboard.press('ArrowDown');
  await expect(sheet).toHaveAttribute('lang', 'ar');
  await expect(sheet).toHaveAttribute('dir', 'rtl');
  expect(await firstCells()).toEqual(unmirrored);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(button(page, 'Print')).toBeEnabled();
  await expectAccessible(page);
  const latinOnPaper = async (selector) => {
    await page.emulateMedia({ media: 'print' });
    const text = await page.locator(selector).first().innerText();
    await page.emulateMedia({ media: null });
    return text.match(/[a-z]{2,}/gi).filter((word) => word !== 'Amal' && /[a-z]/.test(word));
  };
  expect(await latinOnPaper('main')).toEqual(['Color', 'Stack', 'Match']);

  await page.goto(`${home}/passes`);
  const passes = page.locator('[data-pass]');
  await expect(passes.first()).toHaveAttribute('lang', 'ar');
  await expect(passes.last()).toHaveAttribute('lang', 'en');
  await expect(button(passes.first(), 'Link to this pass')).toBeVisible();
  await expect(passes.first().locator('.pass-code')).toHaveCSS('direction', 'ltr');
  await expectAccessible(page);
  expect(await latinOnPaper('[data-pass]')).toEqual(['Color', 'Stack', 'Match', 'http']);
});

test('K2: a pupil’s language is stored encrypted, and outlasts a new name, pass, key, device and import', async ({
  page,
  phone,
  stage,
}) => {
  const sent: string[] = [];
  const files: string[] = [];
  const listen = (device) =>
    device.on('request', (request) => {
      sent.push(JSON.stringify([request.url(), request.headers()]), request.postData() ?? '');
      files.push(/locales\/([^/]+)\//.exec(request.url())?.[1]);
    });
  const fetched = () => [...new Set(files.splice(0).filter(Boolean))].sort();
  listen(page);
  const { home } = await openSheet(page, stage);
  expect(fetched()).toEqual(['en']);
  await chooseAndSave(page, LANGUAGE_NAMES['pt-BR']);

  await page.goto(`${home}/list`);
  await page.getByRole('button', { name: 'Amal' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Amália');
  await button(page.getByRole('dialog'), 'Rename').click();
  await page.getByRole('button', { name: 'Amália' }).click();
  await button(page, 'Replace the pass').click();
  await button(page.getByRole('group'), 'Replace the pass').click();
  await expect(page.locator('[data-pass]')).toHaveAttribute('lang', 'pt-BR');
  await page.goto(`${home}/key`);
  await button(page, 'Replace the key').click();
  await button(page.getByRole('group'), 'Replace the key').click();
  await page.getByText('The old passes no longer work').waitFor();
  const key = await page.locator('[data-key]').getAttribute('data-key');

  const second = await phone();
  listen(second);
  await second.goto(key);
  await button(second, 'Menu').click();
  const [file] = await Promise.all([
    second.waitForEvent('download'),
    button(second, 'Export the class').click(),
  ]);
  expect(await readFile(await file.path(), 'utf8')).toContain('"language":"pt-BR"');
  await second.goto(`${stage.url}#/class`);
  await second.locator('[type=file]').setInputFiles(await file.path());
  await button(second, 'Import').click();
  await button(second, 'Import a copy').click();
  await second.locator('[data-key]').waitFor();
  expect(second.url()).not.toBe(home);
  fetched();
  await second.goto(`${second.url()}/sheet/1`);
  await expect(second.getByRole('article')).toHaveAttribute('lang', 'pt-BR');
  await expect(second.getByRole('article')).toContainText('Amália');

  expect(fetched()).toEqual(['pt-BR']);
  expect(
    sent.filter((text) => /pt-BR|Português/i.test(text) && !text.includes('/locales/')),
  ).toEqual([]);
});

test('a language that is late, lost or not saved is told, and no other is printed for it', async ({
  page,
  stage,
}) => {
  const { home, sheet } = await openSheet(page, stage);
  let fail;
  const failing = new Promise((resolve) => (fail = resolve));
  await page.route('**/locales/ko/*', (route) => failing.then(() => route.abort()));
  await page.route('**/api/class/edit', (route) => route.abort());
  await choose(page, LANGUAGE_NAMES.ko);
  await expect(page.getByText('Getting ready…')).toBeVisible();
  await expect(sheet).toHaveCount(0);
  await expect(button(page, 'Print')).toBeDisabled();
  await expect(page.getByRole('alert')).toContainText('can’t be reached');
  await page.unroute('**/api/class/edit');
  await Promise.all([page.waitForResponse('**/api/class/edit'), button(page, 'Try again').click()]);

  fail();
  await expect(page.getByRole('alert')).toContainText('That language did not load');
  await expectAccessible(page);
  await page.goto(`${home}/passes`);
  await expect(page.getByRole('alert')).toContainText('That language did not load');
  await expect(page.locator('[data-pass]')).toHaveCount(0);
  await expect(button(page, 'Print')).toBeDisabled();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.locator('[data-pass]').first()).toHaveAttribute('lang', 'ko');
});
