import type { Page } from '@playwright/test';
import { seededRandom } from '../../src/cards/random.js';
import { closeByDone } from './people.js';
import { button, stopTime } from './table.js';

export const placeOf = (page: Page, seat: number) => page.locator(`[data-player="${seat}"]`);

export const seatOf = (page: Page, seat: number) => page.locator(`[data-seat="${seat}"]`);

/** Opens the set-up for one device, with the time stopped, and seats some people. */
export async function seatPeople(page: Page, names: string[], link = './#/together') {
  await stopTime(page);
  await page.goto(link);
  await fillPlaces(page, names);
}

export async function fillPlaces(page: Page, names: string[]) {
  for (let places = 2; places < names.length; places++) await button(page, 'One more').click();
  for (const [i, name] of names.entries()) {
    if (!name) continue;
    await placeTile(page, i + 1).click();
    await page.getByRole('textbox').fill(name);
    await closeByDone(page);
  }
}

/** On the set-up screen. */
export const placeTile = (page: Page, seat: number) =>
  page.locator('.portrait-button').nth(seat - 1);

/** Ticks handicaps by a part of their label. */
export async function handicap(page: Page, seat: number, ...labels: string[]) {
  await placeTile(page, seat).click();
  const person = page.getByRole('dialog');
  await person.getByText('Handicaps').click();
  for (const label of labels) await person.getByLabel(label).check();
  await closeByDone(page);
}

/** Stores a deck of one card, as the workshop would, and gives the link that plays it. */
export async function saveDeck(page: Page, route: string) {
  const card = { id: 'fish', name: '<i>Nemo</i>', pattern: '.GY./MVGY/..VM', level: 'medium' };
  const values = {
    'kumi.decks': ['sea'],
    'kumi.deck.sea': { id: 'sea', title: 'Sea', set: 'classic', cards: [card] },
  };
  const sealed = Object.entries(values).map(([key, value]) => {
    const json = JSON.stringify(value);
    return [key, `1 ${seededRandom(json)() * 2 ** 32} ${json}`];
  });
  await page.addInitScript((items) => {
    for (const [key, text] of items) localStorage.setItem(key, text);
  }, sealed);
  return `./#/${route}/deck/sea`;
}
