// The JSON in a room's row. It is spelt out here, so that a change to the game's own types cannot
// change what is stored unnoticed. A field that is added later is optional, since old rows lack it.
import type { Card, CardKind, Level } from '../../cards/card.js';
import type { BotLevel } from '../../match/setup.js';
import type { FaceId, SeatColour } from '../../protocol/face.js';
import type { Pattern } from '../../rules/pattern.js';
import type { Idea } from '../../cards/ideas.js';
import type { SetName } from '../../rules/kumi.js';

interface StoredIdentity {
  readonly seat: number;
  readonly bot: BotLevel | null;
  readonly name: string | null;
  readonly look: { readonly face: FaceId; readonly colour: SeatColour } | null;
}

interface StoredHandicap {
  readonly outlines?: boolean;
  readonly forgive?: boolean;
  readonly lock?: 10 | 20 | 40;
}

interface StoredDeparture extends StoredIdentity, Pick<StoredMember, 'renamed'> {
  readonly reason: 'left' | 'removed';
  /** Of the secret of someone whose seat the host took, by which they are known if they return. */
  readonly hash?: string;
}

/** A secret that has lost its seat. A removed one has what its holder gets again if let back. */
export interface StoredBar
  extends StoredIdentity, Partial<Pick<StoredMember, 'wins' | 'handicap' | 'renamed' | 'team'>> {
  readonly hash: string;
  readonly reason: 'removed' | 'moved';
}

export interface StoredMember extends Omit<StoredIdentity, 'look'> {
  readonly look?: StoredIdentity['look'];
  /** The hash of the secret that holds the seat. `null` for a bot. */
  readonly hash: string | null;
  /** The hash of the token in this seat's unused link, which moves it to another device. */
  readonly transfer?: string | null;
  readonly handicap: StoredHandicap;
  readonly wins: number;
  readonly playing: boolean;
  readonly pace?: number;
  /** Among strangers: a bot of this person's pace, and whether they wait for a match. */
  readonly rival?: { readonly bot: BotLevel; readonly pace?: number };
  readonly waiting?: boolean;
  /** In a party: their team, and whether the host has named them, which they cannot undo. */
  readonly team?: number;
  readonly renamed?: boolean;
  // Old rows may also hold `knowsParties`, which nothing reads.
}

export interface StoredRoster {
  /** The owner's seat, whoever stands in. `null` when no person is seated. */
  readonly host: number | null;
  readonly settings: {
    readonly set: SetName;
    readonly level: Level | 'mixed';
    readonly fresh?: boolean;
    readonly cardsToWin: number;
    readonly showCloths: boolean;
    readonly waitForAll?: boolean;
    readonly locked?: boolean;
    readonly kind?: CardKind | null;
    readonly idea?: 'mixing' | 'chains' | 'hidden' | 'rings' | 'mirrors' | null;
    readonly cards?: number;
    readonly timeLimit?: number | null;
    readonly autoTurn?: boolean;
    readonly scoring?: 'race' | 'teams' | 'together';
    readonly rising?: boolean;
    readonly teams?: number;
    readonly names?: 'generated' | 'typed';
    readonly hostPlays?: boolean;
  };
  /** By seat. */
  readonly members: readonly StoredMember[];
  /** The number of the next match's first round, while there is no match to count on from. */
  readonly firstRound: number;
  /** Those who are turned away. */
  readonly bars?: readonly StoredBar[];
  /** Those who have been let back, and have not come yet. */
  readonly returning?: readonly StoredBar[];
  /** The hashes of the secrets that have come by the code, and found no seat. */
  readonly watchers?: readonly string[];
  /** Those of the match on the table who have gone. */
  readonly departed?: readonly StoredDeparture[];
  readonly ending?:
    | { readonly reason: 'rival-gone'; readonly rival: StoredDeparture }
    | { readonly reason: 'host' | 'too-long' }
    | null;
  readonly unsavedRound?: number | null;
  /** The patterns of earlier matches, the latest last. */
  readonly seen?: readonly Pattern[];

  /** A race with strangers. Its `host` has no powers, and is never shown. */
  readonly quick?: boolean;

  readonly party?: boolean;
  /**
   * The host's view on another device: the hash of the token in its unused link, or else the hash
   * of that device's secret.
   */
  readonly desk?: { readonly transfer?: string; readonly hash?: string };
  /** The seats that the board leaves out, as their players were removed while the party was on. */
  readonly unplaced?: readonly number[];
  /** The highest seat number that has been given out. */
  readonly lastSeat?: number;
  /** Whether the host has moved a player to a team, so that the teams are left as they are. */
  readonly teamsChosen?: boolean;
  /** How many times a player's name or look has changed. */
  readonly renames?: number;
  /** The class whose party it is. */
  readonly class?: Roll;
}

export interface StoredPupil {
  readonly number: number;
  readonly look: NonNullable<StoredIdentity['look']>;
  readonly handicap: StoredHandicap;
  /** Its hash. */
  readonly pass: string;
  /** Once they have come to this room. */
  readonly seat?: number;
}

/** A class as its party knows it. */
export interface Roll {
  readonly id: string;
  /** That of the class's last edit. */
  readonly version: number;
  /** The hash of its key's proof. */
  readonly key: string;
  readonly pupils: readonly StoredPupil[];
}

/** A deck that a host has brought. */
export interface OwnDeck {
  readonly title: string | null;
  readonly set: SetName;
  readonly cards: readonly Pick<Card, 'name' | 'pattern' | 'level' | 'ownNumber'>[];
  /** Whether built-in cards make up the number when it is dealt. */
  readonly fill?: boolean;
  /** It stands for this lesson, whose cards are chosen when the party starts. */
  readonly lesson?: Idea;
}
