import { dailyCard, dayOf } from '../../cards/daily.js';
import type { SetName } from '../../rules/kumi.js';
import { dailyResult, recordDaily, starsOf } from '../progress/store.js';
import { awarded, type Award, type CardRun } from './award.js';
import { aSolution, freshRun, isSolved, OWN_SEAT, rightCall } from './run.js';
import { savedRun, type SavedRun } from './saved-runs.js';

/** A card begun before midnight can be carried on with for this long. */
const CARRY_OVER = 3 * 3_600_000;

export function savedDaily(set: SetName, day: number): SavedRun<Award | null> {
  return savedRun('daily', `${set} ${day}`);
}

/** Today, unless yesterday's card is still under way: that counts for the day it was begun. */
export function dayToPlay(set: SetName, now: Date): number {
  const today = dayOf(now);
  const last = savedDaily(set, today - 1).read();
  const underWay = last?.begun && !last.ended && now.getTime() - last.begun < CARRY_OVER;
  return underWay ? today - 1 : today;
}

/** The day's run as it was left. A result without its run, as after an import, shows as ended. */
export async function dailyRun(set: SetName, day: number): Promise<CardRun> {
  const card = await dailyCard(set, day);
  const [saved, result] = [savedDaily(set, day).read(), dailyResult(set, day)];
  if (saved && (!result || isSolved(saved))) return saved;
  const run = freshRun(set, card, null);
  if (!result) return run;
  const { at, time, wrongCalls, hinted } = result;
  const notes = { stars: starsOf({ ...result, ...card, set }), best: false };
  const call = rightCall(OWN_SEAT, aSolution(run), time);
  return { ...run, begun: at, clock: time, wrongCalls, hinted, call, ended: true, notes };
}

export function settleDaily(day: number, run: CardRun): CardRun {
  const { set, clock: time, wrongCalls, hinted } = run;
  if (isSolved(run) && !run.notes) recordDaily(set, day, { time, wrongCalls, hinted });
  return awarded(run, true);
}

/** Noon on a numbered day, in the player's own time zone. */
export function dateOfDay(day: number): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + day - dayOf(now), 12);
}
