import { IDEAS } from '../../../src/cards/ideas.js';
import { lessonCards } from '../../../src/cards/lessons.js';
import { openFold } from '../../support/choose.js';
import { fillClass, sendTry, setHomework } from '../../support/class.js';
import { button } from '../../support/table.js';
import { fitsWith, NAMES, shown, tour } from './tour.js';

tour(
  'the class page, a pupil, homework and the sheet for home',
  ['class'],
  async ({ open, stage }) => {
    const pupils = [NAMES[0].repeat(3), NAMES[1], NAMES[3], NAMES[3]];
    const made = await fillClass(stage.url, { pupils, cards: 25, title: NAMES[0] });
    const page = await open(`key/${made.key}`);
    await fitsWith(page, '.class-need', 'class page');
    await page.locator('.latest-homework button').click();
    await button(page, 'Withdraw').click();
    await fitsWith(page, '.confirm', 'who has done the homework');
    await button(page, 'Close').click();

    for (const idea of IDEAS.slice(-4)) {
      const homework = await setHomework(made, {
        topic: { kind: 'lesson', idea },
        ...(await lessonCards(idea)),
      });
      await sendTry(made, made.pupils[0], homework, 0, 'given-up');
    }
    await page.reload();
    await fitsWith(page, 'table.many', 'class page with every idea');
    await page.locator('[data-pupil] button').first().click();
    await fitsWith(page, '.cloth-so-far', 'pupil');
    await button(page, 'Sheet for home').click();
    await fitsWith(page, '.sheet-weeks', 'sheet for home');
    await openFold(page);
    await fitsWith(page, '.language-field', 'language of a sheet for home');
    await page.goto(`${stage.url}#/class/${made.id}/homework`);
    await shown(page, '.homework-cards > svg');
    await openFold(page);
    await page.getByRole('radio', { name: 'Chosen pupils' }).click();
    await button(page, 'Assign').click();
    await fitsWith(page, '[role=alert]', 'homework of a level');
    await page.getByRole('radio', { name: 'A lesson' }).click();
    await fitsWith(page, '.ideas', 'homework of a lesson');
  },
);
