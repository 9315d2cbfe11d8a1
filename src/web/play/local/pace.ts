import type { Bot } from '../../../match/bot.js';
import type { RoundResult } from '../../../match/match.js';
import { rivalFor, withLap } from '../../../match/pace.js';
import type { SetName } from '../../../rules/kumi.js';
import { slot } from '../../platform/storage.js';

/** `kumi.laps`, format 1: the latest rounds of a player, oldest first. */
export const laps = slot<readonly { seconds: number; built: boolean; won: boolean }[]>('laps', 1);

/** Notes what a round says of the pace of the player in `seat`. A void round says nothing. */
export function recordLap({ card, calls, winner }: RoundResult, set: SetName, seat: number): void {
  const right = calls.filter(({ verdict }) => verdict === 'correct');
  const own = right.find((call) => call.seat === seat);
  const time = (own ?? right.find((call) => call.seat === winner))?.time;
  if (time === undefined) return;
  const lap = { time, built: own !== undefined, won: winner === seat };
  laps.update((before = []) => withLap(before, card, set, lap));
}

/** For a player who has outgrown their older rounds: the next rival goes by the latest alone. */
export function keepLatestLaps(count: number): void {
  laps.update((before = []) => before.slice(-count));
}

export function hasRaced(): boolean {
  return Boolean(laps.read()?.length);
}

/** A bot of this player's pace. Until they have raced, it is the plain snail, with no `pace`. */
export function ownRival(): Bot {
  return rivalFor(laps.read() ?? []);
}
