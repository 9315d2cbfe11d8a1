import { makeClass, sendTry, setHomework } from '../../support/class.js';
import { button, passUntil, stopTime, winRound } from '../../support/table.js';
import { fits, fitsIn, fitsWith, shown, tour, visit } from './tour.js';

tour('a pupil’s pass and homework', ['pass', 'homework'], async ({ page, stage }) => {
  const made = await makeClass(stage.url);
  const [pupil] = made.pupils;
  // The page reads `date` by its stopped clock, and the server reads `at` by the real one.
  const due = { date: '2027-03-05', at: Date.now() + 86_400_000 };
  const first = await setHomework(made, { topic: { kind: 'lesson', idea: 'hidden' }, due });
  await setHomework(made, { topic: { kind: 'own' } });
  await sendTry(made, pupil, first, 0);
  await sendTry(made, pupil, first, 1, 'given-up');
  await page.route('**/api/class/result', (route) => route.fulfill({ json: {} }));
  await page.route('**/api/class/inbox', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, party: 'BCDFGHJK' } });
  });

  await stopTime(page, '2027-03-03T12:00:00');
  await visit(page, 'practice/classic/1');
  await visit(page, `pass/${pupil.pass}`);
  await fitsWith(page, '.newcomer', 'whose pass');
  await page.locator('[data-profile]').click();
  await button(page, 'Homework: 8 cards left').click();
  await fitsIn(page, 'racing', 'homework');
  await button(page, 'Menu').click();
  await button(page, 'Give up').click();
  await fitsWith(page, '.confirm', 'giving up homework');
  await button(page, 'Resume').click();
  await winRound(page);
  await passUntil(page, 'over');
  await fits(page, 'a homework card that waits');
  await visit(page, 'homework');
  await fitsWith(page, 'text=party is on', 'a pupil’s page');
  await visit(page, '');
  await shown(page, 'text=party is on');
  await fits(page, 'a pupil’s home');
});
