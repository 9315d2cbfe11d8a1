import type { Card } from '../../../cards/card.js';
import { DAILY_NAMES, dailyCard, dailyPlan, dayOf, thirdDailyCard } from '../../../cards/daily.js';
import type { DailyName } from '../../../cards/daily.js';
import { fold } from '../../../match/event.js';
import { rightCall, solutionOf, wrongCallsIn, type Match } from '../../../match/match.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { layoutAt, type Trace } from '../../../match/trace.js';
import { dailyResult, recordDaily, starsOf, type DailyResult } from '../../data/progress/store.js';
import type { Mode } from '../local/local-game.js';
import type { Save, SavePlace } from '../local/save.js';
import { withTry } from './format-1.js';
import type { Ghost } from './ghost-link.js';
import { soloPlace } from './saves.js';
import { hearTry, newTry, retry, soloSetup, solveOf, type SoloGame, type TryNotes } from './try.js';

/** One of a day's three cards. */
export interface Daily {
  readonly name: DailyName;
  readonly day: number;
}

/** A card begun before midnight can be carried on with for this long. */
const CARRY_OVER = 3 * 3_600_000;

/** Older days are saved apart, so that leafing through them never pushes out today's games. */
function placeOf({ name, day }: Daily): SavePlace<TryNotes> {
  const recent = soloPlace('daily', `${name} ${day}`);
  const isRecent = day >= dayOf(new Date()) - 1 || recent.read() !== undefined;
  return isRecent ? recent : soloPlace('past-daily', `${name} ${day}`);
}

async function cardFor({ name, day }: Daily): Promise<Card> {
  return name === 'third' ? (await thirdDailyCard(day)).card : dailyCard(name, day);
}

/** Whether building a day's card now still counts toward the streak. */
export function isOpen(day: number, begun: number | null, now = new Date()): boolean {
  if (dayOf(now) <= day) return true;
  return begun !== null && dayOf(new Date(begun)) <= day && now.getTime() - begun < CARRY_OVER;
}

/**
 * The day whose card to show: today, or yesterday if the player was building its card at midnight
 * and has not asked for today's.
 */
export function dayToPlay(name: DailyName, now: Date): number {
  const today = dayOf(now);
  const last = placeOf({ name, day: today - 1 }).read();
  if (!last || !isOpen(today - 1, last.notes.begun, now)) return today;
  if (!last.notes.award) return today - 1;
  const seenToday = last.written && dayOf(new Date(last.written.date)) === today;
  return seenToday && !placeOf({ name, day: today }).read() ? today - 1 : today;
}

/** The first of a day's cards that is still to build. */
export function nextDaily(day: number): Daily | undefined {
  const name = DAILY_NAMES.find((one) => !dailyResult(one, day));
  return name && { name, day };
}

function record({ name, day }: Daily, match: Match, { begun, helped }: TryNotes): void {
  const time = solveOf(match)?.time;
  if (time === undefined) return;
  const result = { time, wrongCalls: wrongCallsIn(match.round.calls), hinted: helped };
  recordDaily(name, day, result, !isOpen(day, begun));
}

export function dailyMode(daily: Daily): Mode<TryNotes> {
  return {
    place: placeOf(daily),
    hear(event, match, before) {
      const notes = hearTry(event, match, before, true);
      if (event.type === 'ended') record(daily, match, notes);
      return notes;
    },
  };
}

/** The day's game as it was left. A result without its game, as after an import, shows as ended. */
export async function dailySave(daily: Daily): Promise<Save<TryNotes>> {
  const card = await cardFor(daily);
  const [saved, result] = [placeOf(daily).read(), dailyResult(daily.name, daily.day)];
  if (saved && (!result || saved.notes.award?.stars)) return saved;
  if (result) return keepEnded(daily, card, result);
  return newTry(soloSetup(dailyPlan(daily.name, daily.day).set, card));
}

/** Saves a game that comes to a result. With a trace, it can be sent on as a challenge. */
function keepEnded(daily: Daily, card: Card, result: DailyResult, trace?: Trace): Save<TryNotes> {
  const plan = dailyPlan(daily.name, daily.day);
  const fresh = newTry(soloSetup(plan.set, card));
  const { at: begun, time, wrongCalls, hinted: helped } = result;
  const notes = { begun, helped, award: { stars: starsOf({ ...result, ...plan }), best: false } };
  const layout = trace ? layoutAt(trace, Infinity) : solutionOf(fold(fresh.log));
  const call = rightCall(OWN_SEAT, layout, time);
  const totals = { begun, clock: time, paused: false, wrongCalls, call, ended: true };
  const ended = withTry({ ...fresh, notes, traces: trace ? { [OWN_SEAT]: trace } : {} }, totals);
  placeOf(daily).write(ended);
  return ended;
}

/** A day's card is timed once, so a second try is one with help. It keeps the first one's day. */
export function tryAgain(game: SoloGame): void {
  game.replace({ ...retry(game.match), notes: { ...game.notes, helped: true, award: null } });
}

/** The card of today or yesterday that a challenge holds, if it is one. */
export async function dailyOf({ set, card }: Ghost): Promise<Daily | undefined> {
  const today = dayOf(new Date());
  for (const day of [today, today - 1]) {
    const daily: Daily = { name: card.kind ? 'third' : set, day };
    const plan = dailyPlan(daily.name, day);
    if (plan.set !== set || plan.kind !== card.kind) continue;
    const { pattern, face } = await cardFor(daily);
    if (pattern === card.pattern && face === card.face) return daily;
  }
  return undefined;
}

/** Counts a challenge that was built as its daily card, unless that has a result already. */
export function countAsDaily(daily: Daily, { match, notes }: SoloGame, run: Ghost): void {
  if (dailyResult(daily.name, daily.day)) return;
  // Turning the card over before, here or as the daily, makes this a second try.
  const seen = match.round.number > 1 || Boolean(placeOf(daily).read()?.notes.begun);
  record(daily, match, { ...notes, helped: notes.helped || seen });
  const result = dailyResult(daily.name, daily.day);
  if (result) keepEnded(daily, run.card, result, run.trace);
}
