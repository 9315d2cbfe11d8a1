import { expect, type Page } from '@playwright/test';
import { fillPlaces, handicap, placeOf, placeTile, seatPeople } from '../../support/party.js';
import { closeByDone } from '../../support/people.js';
import {
  build,
  button,
  passUntil,
  rightLayout,
  trayKumi,
  turnOver,
  winRound,
  wrongLayout,
} from '../../support/table.js';
import { fits, fitsIn, fitsWith, NAMES, shown, tour } from './tour.js';

/** Playing all at once is offered only on a touch screen with room for everyone. */
const TABLETS = [
  { width: 1024, height: 768, text: 16 },
  { width: 768, height: 1024, text: 16 },
  { width: 1920, height: 1080, text: 16 },
  { width: 1024, height: 768, text: 32 },
];

/** As long as two fingers are wide. */
const ROOMY_KUMI = 88;

/** The first player has outlines, whose card must not take the room of their Kumi. */
async function expectFairTrays(page: Page, people: number) {
  const sizes = [];
  for (let seat = 1; seat <= people; seat++) {
    const kumi = await trayKumi(placeOf(page, seat), 'M').locator('svg').boundingBox();
    sizes.push(Math.max(kumi.width, kumi.height));
  }
  expect(sizes[0], `Kumi of ${sizes.join(', ')} px`).toBeGreaterThanOrEqual(
    Math.min(ROOMY_KUMI, ...sizes.slice(1)),
  );
}

tour('four who take turns', ['turns'], async ({ page }) => {
  await seatPeople(page, NAMES, './#/turns');
  await handicap(page, 1, 'outlines', 'Forgive');
  await handicap(page, 4, 'outlines', 'Forgive', '10 s');
  await fits(page, 'one device set-up');
  await placeTile(page, 2).click();
  await fitsWith(page, 'dialog', 'a guest’s place');
  await closeByDone(page);
  await button(page, 'Play').click();
  await fitsWith(page, '.hand-over', 'handing over');
  for (const seat of [1, 2, 3, 4]) {
    await turnOver(page);
    await page.clock.fastForward(400_000 + 1000 * seat);
    if (seat === 4) await fitsIn(page, 'racing', 'a turn');
    await winRound(page);
    await page.clock.runFor(700);
    if (seat === 3) await fitsWith(page, '.hand-over', 'handing over with times');
  }
  await passUntil(page, 'turning');
  await fits(page, 'a result of five pictures');

  for (const card of [2, 3]) {
    await page.keyboard.press('n');
    await turnOver(page);
    await winRound(page);
    for (let others = 3; others > 0; others--) {
      await page.clock.runFor(700);
      if (others < 3 && (await page.getByText(/^Pass to/).count())) await page.keyboard.press('n');
      await turnOver(page);
      await button(page, 'Menu').click();
      await button(page, 'Give up').click();
    }
    await passUntil(page, card < 3 ? 'turning' : 'over');
    await page.clock.runFor(700);
    await fits(page, `turns after card ${card}`);
  }
  await button(page, 'Finish mine').click();
  await fitsWith(page, 'dialog', 'whose to finish');
  await button(page, 'Close').click();
  await button(page, 'Replay').click();
  await fitsWith(page, 'dialog figure', 'replay of long names');
});

for (const names of [NAMES.slice(0, 2), NAMES]) {
  tour(`${names.length} at once on a tablet`, ['together'], async ({ open }) => {
    const page = await open('', undefined, { viewport: TABLETS[0], hasTouch: true });
    const check = (label) => fits(page, `tablet of ${names.length} ${label}`, TABLETS);
    const call = async (seat, layout) => {
      await build(placeOf(page, seat), layout);
      await button(placeOf(page, seat), 'Kumi Kumi!').click();
    };
    await page.goto('./#/together');
    await fillPlaces(page, names);
    await handicap(page, 1, 'outlines');
    await button(page, 'Play').click();
    await button(page, 'Turn over the card').first().waitFor();
    await check('before the card');
    for (let card = 1; card <= 3; card++) {
      await turnOver(page);
      if (card === 1) await expectFairTrays(page, names.length);
      if (card === 1) await call(1, await wrongLayout(page));
      if (card === 1) await shown(page, '[data-verdict] .picture');
      if (card === 1) await check('wrong call');
      await call(2, await rightLayout(page));
      await passUntil(page, card < 3 ? 'turning' : 'over');
      if (card !== 2) await check(`after card ${card}`);
    }
  });
}
