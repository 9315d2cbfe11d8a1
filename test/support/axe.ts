import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

const source = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** axe waits on timers, so it is given the real one, which `stopTime` keeps. */
const AXE = `((setTimeout) => {${source}})(window.realSetTimeout ?? setTimeout); null`;

/** Runs in the page. The theme changes only colours, so the dark one needs only their rules. */
async function findViolations() {
  const { dataset } = document.documentElement;
  const before = dataset.theme;
  const found = [];
  for (const [theme, runOnly] of Object.entries({
    light: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    dark: ['color-contrast', 'link-in-text-block'],
  })) {
    dataset.theme = theme;
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    for (const { id, nodes } of violations) {
      found.push(...nodes.map((node) => `${theme} ${id}: ${node.html} ${node.failureSummary}`));
    }
  }
  dataset.theme = before;
  return found;
}

/** The screen passes axe for WCAG 2.2 AA, in light and in dark. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  expect(await page.evaluate(findViolations)).toEqual([]);
}
