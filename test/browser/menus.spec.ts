import { expect, test } from '../support/browser.js';
import { pageTitle } from '../support/table.js';

const MENUS = {
  '': ['players', 'play', 'setup', 'daily', 'solo', 'friends', 'teach', 'room/new', 'join', 'more'],
  solo: ['journey', 'practice', 'sprint'],
  friends: ['together', 'party', 'race'],
  teach: ['class', 'lessons', 'reports', 'dealer', 'print', 'privacy'],
  more: ['rules', 'workshop', 'progress'],
};

/** Tables and big screens, which have no title's row. */
const WITHOUT_ARROW = ['sprint', 'party', 'race', 'dealer'];

/** Runs in the page. Presses all that the menu offers, while the router hears nothing. */
function pressEverything() {
  window.isDeaf = true;
  const menu = location.hash;
  const controls = document.querySelectorAll('main :is(a, button):not(.round)');
  return [...controls].map((control) => {
    control.click();
    const route = location.hash.slice(2);
    history.replaceState(history.state, '', menu);
    return route;
  });
}

test('no destination is in two menus, and no two doors have one picture', async ({ page }) => {
  await page.addInitScript(() => {
    addEventListener('hashchange', (event) => window.isDeaf && event.stopImmediatePropagation());
  });
  const found = {};
  const pictures = [];
  for (const menu of Object.keys(MENUS)) {
    await page.goto('about:blank');
    await page.goto(`./#/${menu}`);
    await pageTitle(page).waitFor();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const emblems = page.locator('.door .emblem');
    pictures.push(...(await emblems.evaluateAll((all) => all.map((one) => one.innerHTML))));
    found[menu] = await page.evaluate(pressEverything);
  }
  const destinations = Object.values(found).flat();
  expect(destinations).toEqual([...new Set(destinations)]);
  expect(found).toEqual(MENUS);
  expect(new Set(pictures).size).toBe(18);
});

test('a page that was opened by a link leads back to the hall that holds it', async ({ page }) => {
  for (const [hall, routes] of Object.entries(MENUS).slice(1)) {
    for (const route of routes.filter((one) => !WITHOUT_ARROW.includes(one))) {
      await page.goto('about:blank');
      await page.goto(`./#/${route}`);
      await expect(page.locator('.page .back'), route).toHaveAttribute('href', `#/${hall}`);
    }
  }
});
