// The way from a card's table back to the day's page, which then opens on that card.
import { presentId } from '../../data/players/players.js';
import { goBack } from '../../platform/back.js';
import { entry } from '../../platform/history.js';
import { navigate } from '../../platform/navigation.js';
import type { Daily } from './daily.js';

let left: { readonly daily: Daily | undefined; readonly player: string } | undefined;

export function noteLeft(daily: Daily | undefined): void {
  left = { daily, player: presentId.peek() };
}

/** The card that the player has come from. It is told once. */
export function takeLeft(): Daily | undefined {
  const daily = left?.player === presentId.peek() ? left.daily : undefined;
  left = undefined;
  return daily;
}

/** Back from the page never leads down to the table again. */
export function toDailyPage(from: Daily | undefined): void {
  noteLeft(from);
  if (entry.trail.at(-1) === '#/daily') goBack('#/daily');
  else navigate('daily', true);
}
