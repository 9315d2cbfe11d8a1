import type { Page } from '@playwright/test';
import { expect, test } from '../support/browser.js';
import { findMisfits, LANGUAGES, listMisfits } from '../support/fit.js';

const WIDE = 'white-space: nowrap; width: 40px';
const NARROW = 'width: 20px; overflow-wrap: anywhere';
const OVER = 'position: fixed; inset: 0 0 auto; height: 80px; pointer-events: none';
const PODIUM = '<div class="party-podium" style="height: 99px"></div>';

const picture = (height: number) =>
  `<svg class="picture" viewBox="0 0 600 600" width="200" height="${height}"></svg>`;

async function kindsOfMisfit(page: Page, html: string) {
  await page.setContent(`<!doctype html>${html}`);
  return (await page.evaluate(findMisfits)).map((misfit) => misfit.split(':')[0]);
}

test('the check of fit finds each kind of misfit, and passes a long page', async ({ page }) => {
  for (const [html, expected] of [
    [`<p style="${WIDE}; overflow: hidden; text-overflow: ellipsis">Maximilienne</p>`, ['cut']],
    [`<p style="${WIDE}; overflow: auto">Maximilienne</p>`, ['scrolls sideways']],
    [`<p style="${NARROW}">Challenge</p>`, ['broken']],
    [`<p style="${NARROW}">(Anticonstitutionnellement)</p>`, ['broken']],
    [`<p style="${NARROW}">ヘリコプター</p>`, ['broken']],
    [`<p style="${NARROW}">Налаштування</p>`, ['broken']],
    [`<p style="${NARROW}">الإعدادات</p>`, ['broken']],
    [`<p style="${NARROW}">مُعَلِّمَتُنَا</p>`, ['broken']],
    [`<p style="${NARROW}">헬리콥터</p>`, ['broken']],
    [`<p style="${NARROW}">설\u2060정</p>`, ['broken']],
    ['<p style="width: 0; overflow-wrap: anywhere">б’є</p>', ['broken']],
    ['<p style="width: 0; word-break: keep-all">Грати далі العب الآن 다시 하기</p>', []],
    [`<p style="${NARROW}"><bdi translate="no">Maximilienne</bdi></p>`, ['broken']],
    [`<p style="${NARROW}; font-size: 10px"><bdi>Maximilienne</bdi></p>`, []],
    [`<p style="${NARROW}">WWWWWWWW</p>`, []],
    [`<p style="${NARROW}">http://kitchen.local/#/key/1cbdfc</p>`, []],
    [`<button style="${WIDE}">Download</button>`, ['spills']],
    [picture(48), ['shrunk']],
    ['<p data-cloth style="height: 9px"></p><p class="in-hand"></p>', ['adrift']],
    [picture(80), []],
    [`<div class="calls">${picture(48)}</div>`, []],
    [
      `<div data-card style="height: 99px"></div><p class="room-notice" style="${OVER}">`,
      ['covered'],
    ],
    [`<h1>Room</h1><p class="room-notice" style="${OVER}">`, ['covered']],
    [`${PODIUM}<div aria-hidden="true" style="${OVER}">`, ['covered']],
    [`${PODIUM}<div aria-hidden="true" style="${OVER}; z-index: -1">`, []],
    ['<p style="margin: 0">One</p><p style="margin: -1em 0">Two</p>', ['overprinted']],
    ['<button>Go</button><div style="position: fixed; inset: 0"></div>', ['out of reach']],
    ['<p style="height: 3000px">One</p><button>Go</button>', []],
  ]) {
    expect(await kindsOfMisfit(page, html), html).toEqual(expected);
  }
});

for (const direction of ['ltr', 'rtl']) {
  test(`the check knows where scrolling starts, in a page that runs ${direction}`, async ({
    page,
  }) => {
    const table = (shift: number) => `<html dir="${direction}">
      <div tabindex="0" style="overflow: auto">
        <table style="width: 900px; margin-inline-start: ${shift}px">
          <tr><td>First<td style="text-align: end"><button>Last</button>
        </table>
      </div>`;
    for (const [shift, expected] of [
      [0, []],
      [-20, ['cut']],
    ] as const) {
      expect(await kindsOfMisfit(page, table(shift))).toEqual(expected);
      await page.getByRole('button').scrollIntoViewIfNeeded();
      expect(await page.evaluate(findMisfits), 'once scrolled').toHaveLength(expected.length);
    }
  });
}

test('the check sees each size of screen and of text, in each language', async ({ page }) => {
  const [first, second, third] = LANGUAGES;
  await page.goto('./#/nowhere');
  await page.getByRole('main').waitFor();
  await page.evaluate(
    (rules) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(
        rules
          .map(([query, lang]) => `@media (${query}) { :lang(${lang}) body { min-width: 3000px } }`)
          .join(''),
      );
      document.adoptedStyleSheets = [sheet];
    },
    [
      ['height: 320px', first],
      ['width: 1920px', second],
      ['max-width: 12em', second],
      ['15em < width < 400px', third],
    ],
  );
  const misfits = await listMisfits(page, 'planted');
  expect(new Set(misfits.map((misfit) => misfit.split(':')[0]))).toEqual(
    new Set([
      `568x320 ${first}`,
      `1920x1080 ${second}`,
      `320x568 large text ${second}`,
      `320x568 ${third}`,
    ]),
  );
});
