// The JSON in a room's row. It is spelt out here, so that a change to the game's own types cannot
// change what is stored unnoticed. A field that is added later is optional, since old rows lack it.
import type { Card, CardKind, Level } from '../../cards/card.js';
import type { BotLevel } from '../../match/setup.js';
import type { FaceId, SeatColour } from '../../protocol/face.js';
import type { SetName } from '../../rules/kumi.js';

interface StoredIdentity {
  readonly seat: number;
  readonly bot: BotLevel | null;
  readonly name: string | null;
  readonly look: { readonly face: FaceId; readonly colour: SeatColour } | null;
}

interface StoredDeparture extends StoredIdentity {
  readonly reason: 'left' | 'removed';
}

/** A secret that has lost its seat, and is turned away. */
export interface StoredBar extends StoredIdentity {
  readonly hash: string;
  readonly reason: 'removed' | 'moved';
}

interface StoredMember extends Omit<StoredIdentity, 'look'> {
  readonly look?: StoredIdentity['look'];
  /** The hash of the secret that holds the seat. `null` for a bot. */
  readonly hash: string | null;
  readonly transfer?: string | null;
  readonly handicap: {
    readonly outlines?: boolean;
    readonly forgive?: boolean;
    readonly lock?: 10 | 20 | 40;
  };
  readonly wins: number;
  readonly playing: boolean;
  readonly pace?: number;
  readonly rival?: { readonly bot: BotLevel; readonly pace?: number };
  readonly waiting?: boolean;
  readonly team?: number;
  readonly renamed?: boolean;
  // Old rows may also hold `knowsParties`, which nothing reads.
}

export interface StoredRoster {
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
    readonly cards?: number;
    readonly timeLimit?: number | null;
    readonly autoTurn?: boolean;
    readonly scoring?: 'race' | 'teams' | 'together';
    readonly rising?: boolean;
    readonly teams?: number;
    readonly names?: 'generated' | 'typed';
    readonly hostPlays?: boolean;
  };
  readonly members: readonly StoredMember[];
  readonly firstRound: number;
  readonly bars?: readonly StoredBar[];
  readonly departed?: readonly StoredDeparture[];
  readonly ending?:
    | { readonly reason: 'rival-gone'; readonly rival: StoredDeparture }
    | { readonly reason: 'host' | 'too-long' }
    | null;
  readonly unsavedRound?: number | null;
  readonly quick?: boolean;
  readonly party?: boolean;
  readonly desk?: { readonly transfer?: string; readonly hash?: string };
}

/** A deck that a host has brought. */
export interface OwnDeck {
  readonly title: string | null;
  readonly set: SetName;
  readonly cards: readonly Pick<Card, 'name' | 'pattern' | 'level' | 'ownNumber'>[];
}
