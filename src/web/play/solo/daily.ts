import type { Card } from '../../../cards/card.js';
import { DAILY_NAMES, dailyCard, dailyPlan, dayOf, thirdDailyCard } from '../../../cards/daily.js';
import type { DailyName } from '../../../cards/daily.js';
import { LAST_HOUR } from '../../../cards/day.js';
import { fold } from '../../../match/event.js';
import { rightCall, solutionOf, wrongCallsIn, type Match } from '../../../match/match.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { layoutAt, type Trace } from '../../../match/trace.js';
import { dailyResult, recordDaily, starsOf, type DailyResult } from '../../data/progress/store.js';
import { hourOfDay, today } from '../../data/today.js';
import { LocalGame, type Mode } from '../local/local-game.js';
import type { Save, SavePlace } from '../local/save.js';
import { withTry } from './format-1.js';
import { noteTry } from './friends.js';
import type { Ghost } from './ghost-link.js';
import { soloPlace } from './saves.js';
import {
  cardOf,
  ghostOf,
  hearTry,
  isSeenElsewhere,
  newTry,
  retry,
  soloSetup,
  solveOf,
} from './try.js';
import type { SoloGame, TryNotes } from './try.js';

/** One of a day's three cards. */
export interface Daily {
  readonly name: DailyName;
  readonly day: number;
}

/** Older days are saved apart, so that leafing through them never pushes out today's games. */
function placeOf({ name, day }: Daily): SavePlace<TryNotes> {
  const recent = soloPlace('daily', `${name} ${day}`);
  const isRecent = day >= today() - 1 || recent.read() !== undefined;
  return isRecent ? recent : soloPlace('past-daily', `${name} ${day}`);
}

export async function cardFor({ name, day }: Daily): Promise<Card> {
  return name === 'third' ? (await thirdDailyCard(day)).card : dailyCard(name, day);
}

/** Whether building a day's card now still counts toward the streak. */
export function isOpen(day: number, begun: number | null): boolean {
  if (today() <= day) return true;
  const wasBegunThen = begun !== null && dayOf(new Date(begun)) <= day;
  return wasBegunThen && today() === day + 1 && hourOfDay() < LAST_HOUR;
}

/** Whether yesterday's card was begun on its day, is still to build, and still counts. */
export function isInHand(name: DailyName): boolean {
  const day = today() - 1;
  const begun = placeOf({ name, day }).read()?.notes.begun ?? null;
  return isOpen(day, begun) && !dailyResult(name, day);
}

/** Today, unless yesterday's card is in hand and today's has not been turned over. */
export function dayToPlay(name: DailyName): number {
  const day = today();
  return isInHand(name) && !placeOf({ name, day }).read()?.notes.begun ? day - 1 : day;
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
  noteTry({ set: match.set, card: cardOf(match), ...result });
}

export function dailyMode(daily: Daily): Mode<TryNotes> {
  return {
    place: placeOf(daily),
    hear(event, match, before) {
      // A day's card is timed once, so any other look at it is help.
      const helped = before.helped || (event.type === 'ended' && isSeenElsewhere(match));
      const notes = hearTry(event, match, { ...before, helped }, true);
      if (event.type === 'ended') record(daily, match, notes);
      return notes;
    },
  };
}

/** The day's game as it was left, unless a result from elsewhere has overtaken it. */
export function savedDaily(daily: Daily): Save<TryNotes> | undefined {
  const saved = placeOf(daily).read();
  return saved?.notes.award?.stars || !dailyResult(daily.name, daily.day) ? saved : undefined;
}

/** The day's game, saved or new. A result without its game, as after an import, shows as ended. */
export async function dailySave(daily: Daily): Promise<Save<TryNotes>> {
  return saveWith(daily, await cardFor(daily));
}

function saveWith(daily: Daily, card: Card): Save<TryNotes> {
  const [saved, result] = [savedDaily(daily), dailyResult(daily.name, daily.day)];
  if (saved) return saved;
  if (result) return keepEnded(daily, card, result);
  return newTry(soloSetup(dailyPlan(daily.name, daily.day).set, card));
}

/** How the game of a card that is still to build stands. */
export function stageOf(daily: Daily): 'waiting' | 'begun' | 'given-up' {
  const saved = savedDaily(daily);
  if (saved?.notes.award) return 'given-up';
  return saved && fold(saved.log).phase !== 'turning' ? 'begun' : 'waiting';
}

/** Saves the card's game as under way, for the table to go on with: turned over, or resumed. */
export function startDaily(daily: Daily, card: Card): void {
  const game = new LocalGame(dailyMode(daily), saveWith(daily, card));
  if (game.match.ending && !solveOf(game.match)) tryAgain(game);
  const { phase, paused, round } = game.match;
  if (paused) game.send({ type: 'resume' });
  if (phase === 'turning') game.send({ type: 'turn', seat: OWN_SEAT, round: round.number });
}

/** The moves of a card that was built on this device, while its game is kept. */
export function runOf(daily: Daily): Ghost | null {
  const saved = savedDaily(daily);
  return saved?.notes.award?.stars ? ghostOf(new LocalGame({}, saved)) : null;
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

/** A second try is one with help. It keeps the first one's day. */
export function tryAgain(game: SoloGame): void {
  game.replace({ ...retry(game.match), notes: { ...game.notes, helped: true, award: null } });
}

/** The card of today or yesterday that a challenge holds, if it is one. */
export async function dailyOf({ set, card }: Ghost): Promise<Daily | undefined> {
  for (const day of [today(), today() - 1]) {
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
  record(daily, match, { ...notes, helped: run.hinted });
  const result = dailyResult(daily.name, daily.day);
  if (result) keepEnded(daily, run.card, result, run.trace);
}
