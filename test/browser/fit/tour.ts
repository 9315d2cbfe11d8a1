import { expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { MAX_NAME } from '../../../src/protocol/name.js';
import { listMisfits, type Screen } from '../../support/fit.js';
import { sampleFile } from '../../support/progress.js';
import { test as base } from '../../support/staged.js';
import { expectPhase, stopTime } from '../../support/table.js';

/** The widest names there are, with no place to break, and two such as people have. */
export const NAMES = [
  'W'.repeat(MAX_NAME),
  '鬱'.repeat(MAX_NAME),
  'عبدالرحمن المستنصري',
  'Maximilienne-Aurélie',
];

/** The server's clock and the page's both stand still, so a phase lasts as long as its check. */
const test = base.extend<{
  open: (route: string, url?: string, options?: BrowserContextOptions) => Promise<Page>;
}>({
  open: async ({ phone, stage }, use) => {
    await use(async (route, url = stage.url, options) => {
      const page = await phone(options);
      await stopTime(page);
      await page.goto(`${url}#/${route}`);
      return page;
    });
  },
});

/** The `#/NAME` screens that the tours have undertaken to check. */
export const toured = new Set<string>();
let checked: string[] = [];

/** A test that walks through some screens in English, and calls `fits` on each of `routes`. */
export function tour(
  title: string,
  routes: string[],
  walk: (at: { page: Page; open; stage; network }) => Promise<void>,
) {
  for (const route of routes) toured.add(route);
  test(`everything fits: ${title}`, async ({ page, open, stage, network }) => {
    checked = [];
    await walk({ page, open, stage, network });
    expect(checked).toEqual(expect.arrayContaining(routes));
  });
}

export async function fits(page: Page, label: string, screens?: Screen[]) {
  checked.push(/#\/([\w-]+)/.exec(page.url())?.[1]);
  // The tour goes on after a misfit, so that one run lists them all.
  expect.soft((await listMisfits(page, label, screens)).join('\n'), label).toBe('');
}

/** Loads a route afresh, in a page whose time is stopped. */
export async function visit(page: Page, route: string) {
  await page.goto('about:blank');
  await page.goto(`./#/${route}`);
  await shown(page, 'main');
}

/** Lets the page's time pass until this is on show, since its effects wait for a frame. */
export async function shown(page: Page, selector: string, step = 20) {
  const isShown = async () => {
    await page.clock.runFor(step);
    return page.locator(selector).first().isVisible();
  };
  await expect.poll(isShown, { message: selector, intervals: [50] }).toBe(true);
}

export async function fitsWith(page: Page, selector: string, label: string) {
  await shown(page, selector);
  await page.clock.runFor(120);
  await fits(page, label);
}

export async function fitsIn(page: Page, phase: string, label: string) {
  await fitsWith(page, `[data-phase="${phase}"]`, `${label} ${phase}`);
  await expectPhase(page, phase);
}

/** Lets the news and the shout go by. The steps leave time for the answers to the page's pings. */
export async function calm(page: Page) {
  do await page.clock.runFor(500);
  while (await page.locator('.room-notice, [data-shout]').count());
}

/** Takes a step that throws confetti, and stops each piece as it is thrown, halfway down. */
export async function amidConfetti(page: Page, step: () => Promise<void>) {
  await page.evaluate(() => {
    new MutationObserver((changes) => {
      for (const piece of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        const [fall] = piece.getAnimations();
        fall.pause();
        fall.currentTime = 1700;
      }
    }).observe(document.body, { childList: true });
  });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await step();
  await shown(page, 'body > [aria-hidden]');
  await page.emulateMedia({ reducedMotion: 'reduce' });
}

export async function importSample(page: Page) {
  await visit(page, 'progress');
  const buffer = Buffer.from(sampleFile());
  await page.locator('[type=file]').setInputFiles({ name: 'p.json', mimeType: '', buffer });
  await shown(page, 'text=Imported!');
}

export async function unfold(page: Page) {
  const folded = page.locator('details:not([open]) > summary:visible');
  while (await folded.count()) await folded.first().press('Enter');
}
