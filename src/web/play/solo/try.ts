import type { Card } from '../../../cards/card.js';
import type { MatchEvent } from '../../../match/event.js';
import { Game } from '../../../match/game.js';
import { GHOST_SEAT } from '../../../match/ghost.ruleset.js';
import { callsOf, topCard, wrongCallsIn, type Call, type Match } from '../../../match/match.js';
import type { MatchSetup } from '../../../match/setup.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { layoutAt } from '../../../match/trace.js';
import type { SetName } from '../../../rules/kumi.js';
import { recordSolve, recordWrongCalls, type Stars } from '../../data/progress/store.js';
import { freshId } from '../../platform/fresh.js';
import { hadHelp, noteHelp } from '../local/help.js';
import type { LocalGame } from '../local/local-game.js';
import { newSave, type Save } from '../local/save.js';
import { timesSeen } from '../local/seen.js';
import { isDealtToChild, learnersHandicap } from './child.js';
import type { Ghost } from './ghost-link.js';

/** What is saved beside the log of a game played alone. */
export interface TryNotes {
  /** The date at which the card was turned over, or `null` before that. */
  readonly begun: number | null;
  /** A hint was taken, or the card had had help shortly before. Such a time sets no record. */
  readonly helped: boolean;
  /** How many hints were asked for. A reason and its step are one. */
  readonly hints?: number;
  /** Set at the end: the card has also been on show outside this try. */
  readonly seenBefore?: boolean;
  /** Set at the end. No stars where the card was given up, and `best` for a new record. */
  readonly award: { readonly stars: Stars | 0; readonly best: boolean } | null;
}

export type SoloGame = LocalGame<TryNotes>;

export function soloSetup(set: SetName, card: Card, firstRound = 1, ghost?: Ghost): MatchSetup {
  const numbers = ghost ? [OWN_SEAT, GHOST_SEAT] : [OWN_SEAT];
  const seats = numbers.map((seat) => ({ seat, bot: null, handicap: {} }));
  const rules = { cardsToWin: 1, turner: OWN_SEAT, allowance: 0, seed: freshId() };
  const setup = { ...rules, set, seats, deck: [card], firstRound };
  if (!ghost) return { ...setup, way: 'solo' };
  const call = { time: ghost.time, layout: layoutAt(ghost.trace, Infinity) };
  return { ...setup, way: 'ghost', ghost: { trace: ghost.trace, call } };
}

export function newTry(setup: MatchSetup): Save<TryNotes> {
  const helped = setup.deck.some(({ pattern }) => hadHelp(setup.set, pattern));
  return newSave(setup, { begun: null, helped, award: null });
}

/** The same card again. */
export function retry(match: Match, ghost?: Ghost): Save<TryNotes> {
  return newTry(soloSetup(match.set, cardOf(match), match.round.number + 1, ghost));
}

/** A try in the journey or in practice, where a Child has their handicap. */
export function practiceTry(set: SetName, card: Card, round = 1): Save<TryNotes> {
  const seats = [{ seat: OWN_SEAT, bot: null, handicap: learnersHandicap() }];
  return newTry({ ...soloSetup(set, card, round), seats });
}

export function practiceAgain(match: Match): Save<TryNotes> {
  return practiceTry(match.set, cardOf(match), match.round.number + 1);
}

/** Face up at once, with no countdown. */
export function faceUp<Notes>(save: Save<Notes>): Save<Notes> {
  return { ...save, log: [...save.log, { type: 'revealed', at: save.now }] };
}

/** The save with these events added, and what they bring about by the time `now`. */
export function playedOn<N>(save: Save<N>, events: readonly MatchEvent[], now: number): Save<N> {
  const game = new Game([...save.log, ...events], save.traces);
  const due = game.decide({ type: 'tick' }, now).events;
  const rounds = [...save.rounds, game.commit(due) ?? []].flat();
  return { ...save, log: [...save.log, ...events, ...due], rounds, now };
}

export function cardOf(match: Match): Card {
  return match.result?.card ?? topCard(match);
}

/** The player's right call in this round. */
export function solveOf(match: Match): Call | undefined {
  return callsOf(match, OWN_SEAT).find(({ verdict }) => verdict === 'correct');
}

/** Whether this try's card, now turned up, has also been on show in a game of whatever mode. */
export function isSeenElsewhere(match: Match): boolean {
  return timesSeen(cardOf(match)) > 1;
}

/** The same while the card lies face down. It reads no storage once the race is on. */
export function isSeenAlready(match: Match): boolean {
  return match.phase === 'turning' && timesSeen(cardOf(match)) > 0;
}

/** Takes a try's notes, and records it at its end. A `fresh` card keeps no record of its own. */
export function hearTry(
  event: MatchEvent,
  match: Match,
  notes: TryNotes,
  fresh: boolean,
): TryNotes {
  if (event.type === 'turned') return { ...notes, begun: notes.begun ?? Date.now() };
  if (event.type !== 'ended') return notes;
  const { set } = match;
  const { level, pattern, kind } = cardOf(match);
  const helped = notes.helped || hadHelp(set, pattern);
  const wrongCalls = wrongCallsIn(match.round.calls);
  const time = solveOf(match)?.time;
  if (time === undefined) {
    noteHelp(set, pattern);
    recordWrongCalls(wrongCalls);
    return { ...notes, award: { stars: 0, best: false } };
  }
  const help = { hinted: helped, child: isDealtToChild(match) };
  const award = recordSolve({ set, level, pattern, kind, time, wrongCalls, ...help, fresh });
  return { ...notes, helped, seenBefore: isSeenElsewhere(match), award };
}

/** The card just built, as a ghost for a friend to race. */
export function ghostOf(game: SoloGame, against: number | null = null): Ghost | null {
  const round = game.rounds.at(-1);
  const time = solveOf(game.match)?.time;
  const trace = round?.traces[OWN_SEAT] ?? [];
  if (!round || time === undefined || trace.length === 0) return null;
  const hinted = game.notes.helped || game.notes.seenBefore === true || isDealtToChild(game.match);
  return { set: game.match.set, card: round.card, trace, time, hinted, against };
}
