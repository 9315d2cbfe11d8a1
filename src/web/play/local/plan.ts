import type { CardChoice, CardSource } from '../../../cards/deal.js';
import type { BotLevel, Handicap, SeatSetup, RulesetName } from '../../../match/setup.js';
import type { Look } from '../../../protocol/face.js';
import { DEFAULT_SET } from '../../../rules/kumi.js';
import type { StoredBotChoices } from '../../data/stored-choices.js';
import { slot } from '../../platform/storage.js';
import { sourceOf } from '../set-up/source.js';
import { ownRival } from './pace.js';

/** What a match on this device is dealt from, and dealt from again for a rematch. */
export interface Plan extends CardSource {
  readonly seats: readonly SeatSetup[];
  /** Its bots are set to the player's pace at each deal. */
  readonly ownPace?: boolean;
  /** By seat. */
  readonly names?: Readonly<Record<number, string>>;
  readonly looks?: Readonly<Record<number, Look>>;
  /** The id of the player whose results a seat's are (H3). Absent, the first seat is the saver's. */
  readonly players?: Readonly<Record<number, string>>;
  /** Absent for the rulebook's race. */
  readonly way?: RulesetName;
  readonly waitForAll?: boolean;
}

/** The choices of the set-up screen, which Play remembers. */
export interface BotChoices extends CardChoice {
  readonly bots: number;
  readonly botLevel: BotLevel;
  /** In the place of `botLevel`. Choices stored without it keep their bot. */
  readonly ownPace?: boolean;
  readonly handicap: Handicap;
}

const FIRST_PLAY: BotChoices = {
  bots: 1,
  botLevel: 'snail',
  ownPace: true,
  set: DEFAULT_SET,
  level: 'easy',
  handicap: {},
};

const stored = slot<StoredBotChoices>('bot-choices', 1);

export function botChoices(): BotChoices {
  return stored.read() ?? FIRST_PLAY;
}

export function chooseBots(change: Partial<BotChoices>): BotChoices {
  return stored.update((before = FIRST_PLAY) => ({ ...before, ...change }));
}

/** Calls back when another tab may have chosen. Gives a function that stops it. */
export function watchBotChoices(listener: () => void): () => void {
  return stored.watch(listener);
}

/** The level whose face the chosen bots will wear. */
export function rivalLevel({ ownPace, botLevel }: BotChoices): BotLevel {
  return ownPace ? ownRival().bot : botLevel;
}

/** The player sits in seat 1. */
export function planFor({ bots, botLevel, ownPace, handicap, ...cards }: BotChoices): Plan {
  const rivals = Array.from({ length: bots }, (_, i) => ({
    seat: i + 2,
    bot: botLevel,
    handicap: {},
  }));
  return { ...sourceOf(cards), ownPace, seats: [{ seat: 1, bot: null, handicap }, ...rivals] };
}
