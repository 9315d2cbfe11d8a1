import { LEVELS, type Card, type Level } from '../../cards/card.js';
import {
  BOT_LEVELS,
  MAX_SEATS,
  type BotLevel,
  type Handicap,
  type SeatSetup,
} from '../../match/setup.js';
import { DEFAULT_SET, type SetName } from '../../rules/kumi.js';
import { slot } from '../app/storage.js';

/** What a match on this device is dealt from, and dealt from again for a rematch. */
export interface Plan {
  readonly set: SetName;
  readonly level: Level | 'mixed';
  readonly seats: readonly SeatSetup[];
  /** By seat. */
  readonly names?: Readonly<Record<number, string>>;
  /** The player's own cards, in the place of the built-in ones. */
  readonly deck?: readonly Card[];
  /** `A` of ruling J12, where it is not 0. */
  readonly allowance?: number;
}

/** The choices of the set-up screen, which Play remembers. */
export interface BotChoices {
  readonly bots: number;
  readonly botLevel: BotLevel;
  readonly set: SetName;
  readonly level: Level | 'mixed';
  readonly handicap: Handicap;
}

const FIRST_PLAY: BotChoices = {
  bots: 1,
  botLevel: 'snail',
  set: DEFAULT_SET,
  level: 'easy',
  handicap: {},
};

const stored = slot<BotChoices>('bot-choices', 1);

export function botChoices(): BotChoices {
  return stored.read() ?? FIRST_PLAY;
}

export function chooseBots(change: Partial<BotChoices>): BotChoices {
  return stored.update((before = FIRST_PLAY) => ({ ...before, ...change }));
}

/** The player sits in seat 1. */
export function planFor({ bots, botLevel, set, level, handicap }: BotChoices): Plan {
  const rivals = Array.from({ length: bots }, (_, i) => ({
    seat: i + 2,
    bot: botLevel,
    handicap: {},
  }));
  return { set, level, seats: [{ seat: 1, bot: null, handicap }, ...rivals] };
}

/** One thing harder than a plan: faster bots and harder cards by turns, and at last more bots. */
export function stepUp({ set, level, seats, deck }: Plan): BotChoices | null {
  const [player, rival] = seats;
  if (!player || !rival?.bot || deck) return null;
  const now = {
    bots: seats.length - 1,
    botLevel: rival.bot,
    set,
    level,
    handicap: player.handicap,
  };
  const speed = BOT_LEVELS.indexOf(now.botLevel);
  const hardness = level === 'mixed' ? LEVELS.length : LEVELS.indexOf(level);
  const [faster, harder] = [BOT_LEVELS[speed + 1], LEVELS[hardness + 1]];
  if (faster && speed <= hardness) return { ...now, botLevel: faster };
  if (harder) return { ...now, level: harder };
  return seats.length < MAX_SEATS ? { ...now, bots: now.bots + 1 } : null;
}
