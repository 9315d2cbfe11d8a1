import type { Handicap } from '../../../match/setup.js';
import { asPlayer } from '../../platform/owners.js';
import { rereadAll } from '../../platform/storage.js';
import { botChoices, chooseBots } from '../local/plan.js';

/** A player has one handicap: against bots, alone, and at a place on one device (H1). */
export function handicapOf(player: string): Handicap {
  return asPlayer(player, botChoices).handicap;
}

export function chooseHandicap(player: string, handicap: Handicap): void {
  asPlayer(player, () => chooseBots({ handicap }));
  rereadAll();
}
