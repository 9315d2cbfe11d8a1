import { useLayoutEffect, useState } from 'preact/hooks';
import { dealFrom, settled } from '../../../cards/deal.js';
import { mixFirst } from '../../../cards/order.js';
import { seededRandom } from '../../../cards/random.js';
import { topCard, type Match } from '../../../match/match.js';
import { CARDS_TO_WIN, cardsNeeded } from '../../../match/setup.js';
import { viewOf } from '../../../match/view-of.js';
import { isPlayer, presentId } from '../../data/players/players.js';
import { freshId } from '../../platform/fresh.js';
import { navigate } from '../../platform/navigation.js';
import { asPlayer } from '../../platform/owners.js';
import type { Table } from '../table/table.js';
import { LocalGame, type Mode } from './local-game.js';
import { hasRaced, ownRival } from './pace.js';
import type { Plan } from './plan.js';
import { recordRound } from './rounds.js';
import { newSave, type Save } from './save.js';
import { listMatch, saveSlot } from './saves.js';
import { noteSeen, seenLately } from './seen.js';

/** A match of several seats on this device. Its notes are the plan that it was dealt from. */
export type LocalMatch = LocalGame<Plan>;

/** What a screen adds to the tables of its match, such as names. */
type Dressing = (plan: Plan) => Partial<Table>;

/** Each player's results count for them, and a guest's for nobody (H3). */
function forEachPlayer({ players }: Plan, record: (seat: number, id: string) => void): void {
  for (const [seat, id] of Object.entries(players ?? { 1: presentId.peek() })) {
    if (isPlayer(id)) asPlayer(id, () => record(Number(seat), id));
  }
}

/** Deals a match from a plan, with the first seat to turn over. */
export async function dealMatch(plan: Plan, firstRound = 1): Promise<Save<Plan>> {
  const { set, ownPace, way, waitForAll } = settled(plan);
  const seats = plan.seats.map((seat) => (ownPace && seat.bot ? { ...seat, ...ownRival() } : seat));
  const seed = freshId();
  const needed = cardsNeeded(seats.length, CARDS_TO_WIN);
  const cards = await dealFrom(plan, seededRandom(seed), needed, seenLately());
  const deck = hasRaced() ? cards : mixFirst(cards);
  const rules = { cardsToWin: CARDS_TO_WIN, allowance: 0, turner: seats[0]?.seat ?? 1 };
  return newSave({ ...rules, way, waitForAll, set, seats, deck, firstRound, seed }, plan);
}

/** Deals a match and goes to the screen that plays it. */
export async function startLocalMatch(route: string, plan: Plan, replace = false): Promise<void> {
  const id = freshId();
  saveSlot(id).write(await dealMatch(plan));
  navigate(`${route}/${id}`, replace);
}

export async function rematch(game: LocalMatch, plan: Plan): Promise<void> {
  const save = await dealMatch(plan, game.match.round.number + 1);
  // Several people may press at once, and get one match.
  if (game.match.phase === 'over') game.replace(save);
}

/** The saved match that a link names. `route` is the screen that plays it, as in `#/route/id`. */
export function openMatch(route: string, id: string, dress?: Dressing): LocalMatch | null {
  const place = saveSlot(id);
  const save = place.read();
  if (!save) return null;
  const list = ({ ending, phase, past }: Match): void =>
    listMatch({ id, route, over: ending !== null, untouched: phase === 'turning' && !past.length });
  const mode: Mode<Plan> = {
    place,
    hear({ type, at }, match, plan) {
      forEachPlayer(plan, (seat, player) => {
        if (type === 'ended') recordRound(viewOf(match, { seat, host: true }, at, () => 0));
        // `LocalGame` notes it for the present player.
        if (type === 'revealed' && player !== presentId.peek()) noteSeen(topCard(match));
      });
      if (type === 'ended' || type === 'turned') list(match);
      return plan;
    },
    table: (game) => ({
      ...dress?.(save.notes),
      overheard: save.notes.way === 'turns',
      rematch: () => void rematch(game, game.notes),
    }),
  };
  const game = new LocalGame(mode, save);
  list(game.match);
  return game;
}

/** That match, running while the screen is on show. */
export function useLocalMatch(route: string, id: string, dress?: Dressing): LocalMatch | null {
  const [match] = useState(() => openMatch(route, id, dress));
  useLayoutEffect(() => match?.play(), [match]);
  return match;
}
