import type { HostViewRow, PartyRules, Scoreboard, Tally } from '../match/party.js';

/** The seat number of a host who only presents. It is in no match, and not among the players. */
export const PRESENTER = 0;

/**
 * The extra windows that a host can open: a big screen, and the host's view, which the protocol
 * calls `desk`.
 */
export const WINDOWS = ['screen', 'desk'] as const;

export type HostWindow = (typeof WINDOWS)[number];

/**
 * Decides what a connection is sent. A presenter's first window and the watch link are each a
 * `screen`.
 */
export type Role = 'player' | HostWindow;

/** How long the link to the host's view can be used, in milliseconds. */
export const HOST_VIEW_LINK_LIFE = 5 * 60_000;

export const NAMINGS = ['generated', 'typed'] as const;

export interface PartySettings extends PartyRules {
  /** Easy cards first and hard ones last, in place of `level`. */
  readonly rising: boolean;
  /** How many, with the scoring `teams`. */
  readonly teams: number;
  /** A generated name is a player's colour and face, which no two players share. */
  readonly names: (typeof NAMINGS)[number];
  readonly hostPlays: boolean;
}

export const PARTY_DEFAULTS: PartySettings = {
  cards: 8,
  timeLimit: 90,
  autoTurn: false,
  scoring: 'race',
  rising: false,
  teams: 2,
  names: 'generated',
  hostPlays: false,
};

/** A party's settings have every field. This says so to the type checker. */
export function partySettings<Settings extends Partial<PartySettings>>(
  settings: Settings,
): Settings & PartySettings {
  return { ...PARTY_DEFAULTS, ...settings };
}

/** What a party adds to `state`. */
export interface PartyView {
  readonly role: Role;
  /** Kept up to date by the message `tally`. */
  readonly tally: Tally;
  /** How many cards have been played, and how many there are in all. */
  readonly played: number;
  readonly cards: number;
  /** `null` in the lobby. */
  readonly board: Scoreboard | null;
  /** Milliseconds until the time is up or the next card turns by itself, if either will. */
  readonly wait: number | null;
  /** Whether it is paused only because no player is connected. */
  readonly vacant: boolean;
  /** A layout for the last card, until the next is turned. */
  readonly solution: string | null;
  /** The rows of the host's view. `null` for every other role. */
  readonly desk: readonly HostViewRow[] | null;
  /**
   * The other device that has the host's view, or `null` if none has. Only the host's connections
   * are told. `you` is true on that device.
   */
  readonly device: { readonly connected: boolean; readonly you: boolean } | null;
  /** For the host's connections: a number that changes whenever a name in the report may have. */
  readonly renames: number;
}
