// The part of the tour for a class. One tab is the teacher's, then a pupil's, then hers again.
import { ENTER } from './player.js';
import type { Visitor } from './visitor.js';

const NAMES = ['Ada Quill', 'Ben Thorn', 'Cleo Marsh'];

const routeOf = (link: string): string => new URL(link).hash.slice('#/'.length);

/** Makes a class and sets homework, builds one card with a pass, and finds it in the record. */
export async function school(visitor: Visitor): Promise<void> {
  await visitor.resize('desktop');
  const key = await makeClass(visitor);
  await setHomework(visitor);
  const pass = await firstPass(visitor);
  await visitor.resize('phone');
  await doHomework(visitor, pass);
  await readRecord(visitor, key);
}

/** Gives the link of its key. */
async function makeClass(visitor: Visitor): Promise<string> {
  const { mouse } = visitor;
  await visitor.open('class');
  await mouse.tap('.poster .primary');
  await mouse.tap('textarea');
  await mouse.type(NAMES.join(ENTER));
  await mouse.seeText('.names-preview', 'Cleo Marsh');
  await visitor.shoot('school-1-list');
  await mouse.tap('.class-submit .primary');
  const key = await mouse.read('[data-key]', 'data-key');
  await visitor.shoot('school-2-key');
  return key;
}

async function setHomework(visitor: Visitor): Promise<void> {
  const { mouse } = visitor;
  await mouse.tap('.class-bar .primary');
  await mouse.see('.homework-cards > svg');
  await visitor.shootBoth('school-3-homework');
  await mouse.tap('.homework-submit .primary');
  await mouse.see('.latest-homework button');
}

async function firstPass(visitor: Visitor): Promise<string> {
  await visitor.mouse.tap('.class-bar > .row > :first-child');
  const pass = await visitor.mouse.read('[data-pass]', 'data-pass');
  await visitor.shootBoth('school-4-passes');
  return pass;
}

async function doHomework(visitor: Visitor, pass: string): Promise<void> {
  const { finger } = visitor;
  await visitor.open(routeOf(pass), '.whose-pass, .pupil-offer');
  // A device that nobody has played on does not ask.
  if (await finger.sees('.whose-pass')) {
    await visitor.shoot('school-5-whose-pass');
    await finger.tap('.newcomer');
  }
  await finger.see('.pupil-offer');
  await visitor.shoot('school-6-pupil');
  await finger.tap('.pupil-offer');
  await finger.build(await finger.solveCard());
  await visitor.shoot('school-7-racing');
  await finger.tap('.action.call');
  await finger.see('.homework-state .arrived');
  await visitor.shoot('school-8-arrived', 2000);
}

async function readRecord(visitor: Visitor, key: string): Promise<void> {
  const { mouse } = visitor;
  const pupil = '[data-pupil="Ada Quill"][data-built="1"]';
  await visitor.open(routeOf(key), pupil);
  await visitor.shootBoth('school-9-class');
  await mouse.tap(`${pupil} button`);
  await mouse.see('.pupil-habits');
  await visitor.shoot('school-10-record');
  await mouse.tap('.pupil-panel > button');
  await mouse.see('.home-sheet .sheet-pictures svg');
  await visitor.shootBoth('school-11-sheet');
}
