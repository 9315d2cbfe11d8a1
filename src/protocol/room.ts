import type { Level } from '../cards/card.js';
import type { SeatSetup } from '../match/setup.js';
import type { SetName } from '../rules/kumi.js';

export const MAX_CARDS_TO_WIN = 10;

export const REACTIONS = ['hello', 'bravo', 'wow', 'oops', 'laugh', 'again'] as const;

export type Reaction = (typeof REACTIONS)[number];

/** What the host chooses. */
export interface Settings {
  readonly set: SetName;
  readonly level: Level | 'mixed';
  readonly cardsToWin: number;
  /** Whether watchers see the cloths during a round. */
  readonly showCloths: boolean;
}

/** A person or a bot who holds a seat in the room. */
export interface Player extends SeatSetup {
  /** `null` until they choose one: the page words a default in its own language. */
  readonly name: string | null;
  /** Matches won in this room. */
  readonly wins: number;
  /** Whether they are in the match on the table. A latecomer watches it, and plays the next. */
  readonly playing: boolean;
}

/** All that one viewer may know of a room. */
export interface RoomView {
  /** `null` for those who came by the watch link. */
  readonly code: string | null;
  /** The token of the watch link. */
  readonly watch: string;
  /** The viewer's own seat. */
  readonly you: number | null;
  /** The seat that acts as host now. */
  readonly host: number | null;
  readonly settings: Settings;
  /** The host's own deck, which is played in place of the settings' set and level. */
  readonly deck: { readonly title: string | null; readonly size: number } | null;
  /** By seat. */
  readonly players: readonly (Player & { readonly connected: boolean })[];
  /** How many are connected without a seat. */
  readonly watchers: number;
}
