// The parts of the tour that need nobody else.
import { parseLayout } from '../../src/rules/layout.js';
import { ROUTES } from '../routes.js';
import { ENTER, find } from './player.js';
import type { Visitor } from './visitor.js';

/** These have parts of their own. */
const PLAYED = ['tutorial', 'play', 'room', 'party'];

export async function tutorial(visitor: Visitor): Promise<void> {
  const { finger, mouse } = visitor;
  await visitor.open('tutorial', '[data-lesson=place]');
  await visitor.shoot('tutorial-1-drag', 1500);
  await finger.build(parseLayout('M:c4-d4 M:c2-d2'));
  await finger.see('[data-lesson=turn]');
  await finger.tap('[data-cell=c2]');
  await finger.see('[data-lesson=mix]');
  await finger.build(parseLayout('C:c3-d3 C:b4-c4 Y:d2-e2 Y:c3-d3'));
  await finger.see('[data-lesson=hide]');
  await visitor.shoot('tutorial-2-limit');
  await mouse.type(`6${ENTER}`);
  await mouse.see('[data-lesson=call]');
  await mouse.type('k');
  await mouse.see('.lesson-end');
  await visitor.shoot('tutorial-3-end', 2000);
}

/** A wrong call, then three right ones: by finger on a phone, and the last by mouse on a desktop. */
export async function match(visitor: Visitor): Promise<void> {
  const { finger, mouse } = visitor;
  await visitor.open('play', '.action.turn');
  await visitor.shoot('match-0-turning');
  for (const round of [1, 2, 3, 4]) {
    if (round === 4) await visitor.resize('desktop');
    const player = round === 4 ? mouse : finger;
    await player.see('.action.turn, [data-phase=countdown], [data-phase=racing]');
    if (await player.sees('.action.turn')) await player.tap('.action.turn');
    if (round === 1) await visitor.shoot('match-1-countdown');
    const right = await player.solveCard();
    const wrong = parseLayout('M:a1-b1 C:a1-b1 Y:d1-e1 M:a3-a4 C:c3-d3 Y:e4-e5');
    await player.build(round === 1 ? wrong : right);
    await visitor.shoot(`match-${round}-racing`, 0);
    await player.tap(round === 3 ? '[data-card]' : '.action.call');
    if (round < 3) await visitor.shoot(`match-${round}-shout`, 0);
    await player.see('.result, .finale');
    await visitor.shoot(`match-${round}-verdict`, 2000);
  }
  await mouse.see('.finale');
  await visitor.shootBoth('match-5-over', 1500);
  await finger.tap('.finale .round');
  await finger.see('dialog[open]');
  await visitor.shoot('match-6-menu');
}

/** Chooses Arabic, and wins a card on a page that runs right to left. */
export async function arabic(visitor: Visitor): Promise<void> {
  const { finger } = visitor;
  await visitor.open('', '.home');
  await finger.tap('.home > header .round');
  await finger.tap('.language-field label:has([lang=ar]) input');
  await finger.see('html[dir=rtl]');
  await visitor.shoot('arabic-1-settings');
  await finger.tap('dialog header button');
  await visitor.shoot('arabic-2-home');
  await visitor.open('play', '.action.turn');
  await finger.tap('.action.turn');
  await finger.build(await finger.solveCard());
  await visitor.shoot('arabic-3-racing', 0);
  const [first, last] = [
    await finger.locate('[data-cell=a1]'),
    await finger.locate('[data-cell=f1]'),
  ];
  if (first.x > last.x) throw new Error('The cloth is mirrored');
  await finger.tap('.action.call');
  await finger.see('[dir=rtl] [data-you][data-cards="1"]');
  await visitor.shootBoth('arabic-4-verdict', 2000);
}

export async function screens(visitor: Visitor): Promise<void> {
  for (const route of ['', ...ROUTES.filter((route) => !PLAYED.includes(route))]) {
    await visitor.open(route);
    await visitor.shootBoth(`screen-${route || 'home'}`);
  }
  await visitor.open('print', '.printing-sheet');
  const [picture, words] = [find('.printing-sheet'), find('.printing-sheet + span')];
  const overlap = await visitor.engine.evaluate<boolean>(
    `${picture}.getBoundingClientRect().bottom > ${words}.getBoundingClientRect().top`,
  );
  if (overlap) throw new Error('The picture of a part to print covers its name');
}
