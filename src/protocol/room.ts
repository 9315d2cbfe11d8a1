import type { CardChoice } from '../cards/deal.js';
import type { Idea } from '../cards/ideas.js';
import type { SeatSetup } from '../match/setup.js';
import type { Look } from './face.js';
import type { PartySettings } from './party.js';

export const MAX_CARDS_TO_WIN = 10;
export const MAX_DECK_CARDS = 500;

/** How long strangers gather, in milliseconds from when the first of them came (Q3). */
export const QUICK_WAIT = 8_000;

export const REACTIONS = ['hello', 'bravo', 'wow', 'oops', 'laugh', 'again'] as const;

export type Reaction = (typeof REACTIONS)[number];

/** What the host chooses. */
export interface Settings extends Omit<CardChoice, 'deckId'>, Partial<PartySettings> {
  readonly cardsToWin: number;
  /** Whether watchers see the cloths during a round. */
  readonly showCloths: boolean;
  /** Whether a won round goes on, for up to a minute, until every person has finished. */
  readonly waitForAll: boolean;
  /** Whether the code is shut to all who have no seat. The watch link stays open. */
  readonly locked: boolean;
}

/** Enough to show who has, or had, a seat. */
export interface Identity extends Pick<SeatSetup, 'seat' | 'bot'> {
  /** `null` until they choose one: the page words a default in its own language. */
  readonly name: string | null;
  /** `null` for a bot, and until a person chooses one. */
  readonly look: Look | null;
}

export interface Departure extends Identity {
  readonly reason: 'left' | 'removed';
}

/** Why a match went back to the lobby before anyone had won it. */
export type Ending =
  | { readonly reason: 'rival-gone'; readonly rival: Departure }
  | { readonly reason: 'host' | 'too-long' };

/** A person or a bot who holds a seat in the room. */
export interface Player extends SeatSetup, Identity {
  /** Matches won in this room. */
  readonly wins: number;
  /** Whether they are in the match on the table. A latecomer watches it, and plays the next. */
  readonly playing: boolean;
}

/** What a race with strangers has in the place of a host. */
export interface QuickView {
  /** The seats that have asked for the next match. */
  readonly waiting: readonly number[];
  /** Milliseconds until it starts, or `null` while nobody has asked. */
  readonly wait: number | null;
}

/** What a class's party adds (K6). */
export interface RoomClass {
  /** Whether the viewer is one of its pupils. */
  readonly isPupil: boolean;
  /** For the host's connections. */
  readonly id: string | null;
  /** Those who have come. Empty for all but the host's view, and a host who plays. */
  readonly pupils: readonly { readonly seat: number; readonly number: number }[];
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
  /** The host's own seat, which differs from `host` while someone stands in. */
  readonly owner: number | null;
  readonly settings: Settings;
  /** The host's own deck, which is played in place of the settings' set and level. */
  readonly deck: {
    readonly title: string | null;
    readonly size: number;
    /** Whether built-in cards make up the number when it is too small. */
    readonly fill?: boolean;
    /** In a party: the cards are this lesson's, whatever the settings say of them. */
    readonly lesson?: Idea;
  } | null;
  /** By seat. */
  readonly players: readonly (Player & { readonly connected: boolean })[];
  /** How many are connected without a seat. */
  readonly watchers: number;
  /** Those of the match on the table who have gone. A latecomer may have the same seat number. */
  readonly departed: readonly Departure[];
  /** In the lobby, until the next match starts. */
  readonly ending: Ending | null;
  /** Those whom the host may let back. Empty for everyone else. */
  readonly removed: readonly (Identity & { readonly id: string })[];
  /** A round that is void with the reason `restart`, although it was the store that failed. */
  readonly unsavedRound: number | null;
  /** Only in a race with strangers. */
  readonly quick?: QuickView | undefined;
  /** In a party, a player's `players` holds only themselves and those whom the state names. */
  readonly party?: boolean;
  readonly class?: RoomClass;
  /** How many of the watchers came by the code, and would have a seat in a party. */
  readonly unseated?: number;
}
