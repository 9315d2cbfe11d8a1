import { expect, test } from '@playwright/test';
import { findMisfits } from '../support/fit.js';

const WIDE = 'white-space: nowrap; width: 40px';

test('the check of fit finds each kind of misfit, and passes a long page', async ({ page }) => {
  for (const [html, expected] of [
    [`<p style="${WIDE}; overflow: hidden; text-overflow: ellipsis">Maximilienne</p>`, ['cut']],
    [`<p style="${WIDE}; overflow: auto">Maximilienne</p>`, ['scrolls sideways']],
    ['<p style="width: 20px; overflow-wrap: anywhere">Challenge</p>', ['broken']],
    ['<p style="margin: 0">One</p><p style="margin: -1em 0">Two</p>', ['overprinted']],
    ['<button>Go</button><div style="position: fixed; inset: 0"></div>', ['out of reach']],
    ['<p style="height: 3000px">One</p><button>Go</button>', []],
  ]) {
    await page.setContent(`<!doctype html>${html}`);
    const kinds = (await page.evaluate(findMisfits)).map((misfit) => misfit.split(':')[0]);
    expect(kinds, html).toEqual(expected);
  }
});
