import { expect, expectAccessible } from '../support/browser.js';
import { formatPass } from '../../src/protocol/pass.js';
import { choose } from '../support/choose.js';
import { askClass, makeClass, newPass, passLink, sendTry, setHomework } from '../support/class.js';
import { test } from '../support/staged.js';
import {
  build,
  button,
  expectPhase,
  pageTitle,
  passUntil,
  stopTime,
  winRound,
  wrongLayout,
} from '../support/table.js';
import { paste, PETS } from '../support/workshop.js';

test('K3 to K5: a pass leads to homework, whose try outlasts a reload and a lost server @journey', async ({
  page,
  stage,
}) => {
  const made = await makeClass(stage.url);
  const [pupil] = made.pupils;
  const homework = await setHomework(made);
  await stopTime(page);
  await page.goto(passLink(made, pupil));
  await expect(page).toHaveURL(/#\/homework$/);
  await expectAccessible(page);
  await button(page, 'Homework: 5 cards left').click();
  await button(page, 'Hint').click();
  await build(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await page.reload();
  await expect(page.locator('[data-card]')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);

  await page.route('**/api/class/result', (route) => route.fulfill({ json: {} }));
  await sendTry(made, pupil, homework, 1);
  await button(page, 'Clear').click();
  const looked = page.waitForResponse('**/api/class/inbox');
  await winRound(page);
  await passUntil(page, 'over');
  await expect(page.getByText('waiting to be sent')).toBeVisible();
  await looked;
  await expect(page.locator('.homework-steps .done')).toHaveCount(1);
  await button(page, 'Next card').click();
  await expect(page).toHaveURL(/\/3$/);

  // Any screen sends what waits.
  await page.goto('about:blank');
  await page.unrouteAll();
  await page.goto('./#/rules');
  const record = async () =>
    (await askClass(stage.url, 'record', { proof: made.proof, pupil: 1 })).results;
  await expect.poll(async () => (await record()).length).toBe(2);
  expect((await record()).find(({ index }) => index === 0)).toMatchObject({
    result: 'correct',
    hints: 1,
    wrongCalls: [{}],
  });
});

test('K4, K7: an own deck’s card, begun with no network and finished elsewhere, keeps its slips', async ({
  page,
  phone,
  stage,
}) => {
  const made = await makeClass(stage.url, ['Ada']);
  await paste(page, `${PETS}\nname: Wall\nMMCCYY\nMMCCYY\n`);
  await button(page, 'Add to my decks').click();
  await expect(pageTitle(page)).toHaveText('Pets');
  await page.goto(made.link);
  await button(page, 'Set homework').click();
  await choose(page, 'My decks');
  await button(page, 'Assign').click();

  const [tablet, home] = [await phone(), await phone()];
  for (const device of [tablet, home]) {
    await device.goto(passLink(made, made.pupils[0]));
    await button(device, 'Homework: 3 cards left').click();
    await expectPhase(device, 'racing');
  }
  await tablet.context().setOffline(true);
  await button(tablet, 'Hint').click();
  await build(tablet, await wrongLayout(tablet));
  await button(tablet, 'Kumi Kumi!').click();
  await winRound(home);
  const record = async () =>
    (await askClass(stage.url, 'record', { proof: made.proof, pupil: 1 })).results;
  await expect.poll(record).toMatchObject([{ card: { name: null }, hints: 0, wrongCalls: [] }]);
  await tablet.context().setOffline(false);
  await expect.poll(record).toMatchObject([{ result: 'correct', hints: 1, wrongCalls: [{}] }]);
});

test('K4, K5: giving up is asked about, and a card’s end tells what the teacher has changed', async ({
  phone,
  stage,
}) => {
  const made = await makeClass(stage.url);
  const { proof, url } = made;
  const { id } = await setHomework(made);
  const page = await phone();
  const answer = async (choice) => {
    await button(page, 'Menu').click();
    await button(page, 'Give up').click();
    await expect(button(page, 'Resume')).toBeFocused();
    await expectAccessible(page);
    await button(page, choice).click();
  };
  await page.goto(passLink(made, made.pupils[0]));
  await button(page, 'Homework: 5 cards left').click();
  await answer('Resume');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectPhase(page, 'racing');

  await page.route('**/api/class/*', (route) => route.abort());
  await askClass(url, 'withdraw', { proof, id });
  await answer('Give up');
  await expect(button(page, 'Next card')).toBeVisible();
  await setHomework(made);
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await button(page, 'See every card').click();

  await button(page, 'Homework: 5 cards left').click();
  await expectPhase(page, 'racing');
  const { version, list } = await askClass(url, 'open', { proof });
  await askClass(url, 'edit', { proof, version, list, passes: [{ number: 1, pass: newPass() }] });
  await winRound(page);
  await expect(page.getByText('Ask your teacher for your new one')).toBeVisible();
});

test('K3: a mistyped pass can be mended, and a second one is not given by one press', async ({
  phone,
  stage,
}) => {
  const [first, second] = [await makeClass(stage.url), await makeClass(stage.url)];
  const page = await phone();
  const { pass } = first.pupils[0];
  const mistyped = formatPass((pass.startsWith('B') ? 'C' : 'B') + pass.slice(1));
  await page.goto(`${stage.url}#/join`);
  await page.getByRole('textbox').fill(mistyped);
  await button(page, 'Join').click();
  await button(page, 'Type the code').click();
  await expect(page.getByRole('textbox')).toHaveValue(mistyped);
  await page.getByRole('textbox').fill(pass);
  await button(page, 'Join').click();
  await expect(page).toHaveURL(/#\/homework$/);

  await setHomework(second);
  await page.goto(passLink(second, second.pupils[1]));
  await page.locator('[data-profile]').click();
  await expect(button(page, 'No')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Yes, both are theirs').click();
  await expect(page.getByText('On the pass of Mint Frog')).toBeVisible();
});
