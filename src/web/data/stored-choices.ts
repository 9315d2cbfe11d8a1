import type { Level } from '../../cards/card.js';
import type { BotLevel } from '../../match/setup.js';
import type { Look } from '../../protocol/face.js';
import type { SetName } from '../../rules/kumi.js';

// What the set-up screens remember, all in format 1. A field that is added later is optional.

/** `kumi.solo.choices` holds those of these fields that the player has chosen. */
export interface StoredCardChoice {
  readonly set: SetName;
  readonly level: Level | 'mixed';
  readonly fresh?: boolean;
  readonly deckId?: string | null;
  readonly kind?: 'expert' | 'mystery' | 'memory' | null;
  readonly idea?: 'mixing' | 'chains' | 'hidden' | 'rings' | 'mirrors' | null;
}

interface StoredHandicap {
  readonly outlines?: boolean;
  readonly forgive?: boolean;
  readonly lock?: 10 | 20 | 40;
}

/** `kumi.bot-choices`. */
export interface StoredBotChoices extends StoredCardChoice {
  readonly bots: number;
  readonly botLevel: BotLevel;
  /** The bots run at the player's own pace, and `botLevel` is not used. */
  readonly ownPace?: boolean;
  readonly handicap: StoredHandicap;
}

/** `kumi.party`: the set-up for several people on one device. */
export interface StoredDeviceChoices extends StoredCardChoice {
  readonly count: number;
  /** By seat. `player` is an id, or `null` for a guest, and is absent until someone has chosen. */
  readonly people: Readonly<
    Record<number, { name: string; handicap: StoredHandicap; look?: Look; player?: string | null }>
  >;
  readonly way?: 'together' | 'turns';
  readonly waitForAll?: boolean;
}
