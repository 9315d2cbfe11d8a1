import type { Bot } from '../../match/bot.js';
import { memo, ofSeat } from '../../match/memo.js';
import { CARDS_TO_WIN, MAX_SEATS } from '../../match/setup.js';
import { PRESENTER } from '../../protocol/party.js';
import type {
  Departure,
  Ending,
  Identity,
  Player,
  RoomView,
  Settings,
} from '../../protocol/room.js';
import { DEFAULT_SET } from '../../rules/kumi.js';
import type { StoredBar, StoredRoster } from '../store/shapes.js';

export interface Member extends Player {
  /** The hash of the secret that holds the seat. `null` for a bot. */
  readonly hash: string | null;
  /** The hash of the token in this seat's unused link, which moves it to another device. */
  readonly transfer: string | null;
  /** Among strangers: a bot of this person's pace, and whether they wait for a match. */
  readonly rival?: Bot;
  readonly waiting?: boolean;
  /** Whether a party's host has named them, after which they cannot name themselves. */
  readonly renamed?: boolean;
}

/** What a room keeps beside the log of its match. */
export interface Roster {
  /** Another seat may stand in while this one is away. `null` when no person is seated. */
  readonly host: number | null;
  readonly settings: Settings;
  /** By seat. */
  readonly members: readonly Member[];
  /** The number of the next match's first round, while there is no match to count on from. */
  readonly firstRound: number;
  readonly bars: readonly StoredBar[];
  readonly departed: readonly Departure[];
  readonly ending: Ending | null;
  readonly unsavedRound: number | null;
  /** A race with strangers. Its `host` has no powers, and is never shown. */
  readonly quick?: boolean;
  readonly party?: boolean;
  /**
   * The host's view on another device: the hash of the token in its unused link, or else the hash
   * of that device's secret.
   */
  readonly desk?: { readonly transfer?: string; readonly hash?: string };
}

/** The most barred secrets kept for each reason. The oldest is forgotten, to keep the row small. */
const MAX_BARS = 100;

export const EMPTY_ROSTER: Roster = {
  host: null,
  settings: {
    set: DEFAULT_SET,
    level: 'easy',
    cardsToWin: CARDS_TO_WIN,
    showCloths: false,
    waitForAll: false,
    locked: false,
  },
  members: [],
  firstRound: 1,
  bars: [],
  departed: [],
  ending: null,
  unsavedRound: null,
};

/** Fills in what an older version did not store. */
export function restored(stored: StoredRoster): Roster {
  return {
    ...EMPTY_ROSTER,
    ...stored,
    settings: { ...EMPTY_ROSTER.settings, ...stored.settings },
    members: stored.members.map((member) => ({ look: null, transfer: null, ...member })),
  };
}

export function memberAt({ members }: Roster, seat: number | null): Member | undefined {
  return ofSeat(members, seat)[0];
}

const bySecret = memo(
  (members: Roster['members']) => new Map(members.map((member) => [member.hash, member])),
);

export function holderOf({ members }: Roster, hash: string | null): Member | undefined {
  return hash === null ? undefined : bySecret(members).get(hash);
}

/** Those whom the host may let back. */
export function removedOf({ bars }: Roster): RoomView['removed'] {
  return bars
    .filter(({ reason }) => reason === 'removed')
    .map((bar) => ({ id: idOf(bar), ...identityOf(bar) }));
}

export function identityOf({ seat, bot, name, look }: Identity): Identity {
  return { seat, bot, name, look };
}

/**
 * The lowest free seat. If possible it avoids the seat of a leaver who still appears in the
 * results.
 */
export function freeSeat(roster: Roster): number | undefined {
  const free = Array.from({ length: MAX_SEATS }, (_, i) => i + 1).filter(
    (seat) => !memberAt(roster, seat),
  );
  return free.find((seat) => !roster.departed.some((other) => other.seat === seat)) ?? free[0];
}

export function seated(
  roster: Roster,
  newcomer: Pick<Member, 'seat' | 'bot' | 'name' | 'hash'> & Partial<Member>,
): Roster {
  const member = { look: null, ...newcomer, transfer: null, handicap: {}, wins: 0, playing: false };
  return {
    ...roster,
    host: roster.host ?? (member.bot ? null : member.seat),
    members: [...roster.members, member].sort((a, b) => a.seat - b.seat),
  };
}

/**
 * Frees a seat. If it was the host's, the role goes to the first of `heirs` who is still seated, or
 * else to any person.
 */
export function unseated(
  roster: Roster,
  leaver: Member,
  reason: Departure['reason'],
  heirs: readonly (number | null)[],
): Roster {
  const members = roster.members.filter(({ seat }) => seat !== leaver.seat);
  const people = members.filter(({ bot }) => !bot).map(({ seat }) => seat);
  const line = [roster.host, ...heirs, ...people];
  const host = line.find((seat) => seat !== null && people.includes(seat)) ?? null;
  const departure = leaver.playing ? [{ ...identityOf(leaver), reason }] : [];
  return {
    ...(reason === 'removed' ? barred(roster, leaver, reason) : roster),
    members,
    host,
    departed: [...roster.departed, ...departure],
    // With no host to unlock it, a room would stay shut for good.
    settings: host === null ? { ...roster.settings, locked: false } : roster.settings,
  };
}

/** Keeps a member's secret out of the room, so that its holder is told why they have no seat. */
export function barred(roster: Roster, member: Member, reason: StoredBar['reason']): Roster {
  const { hash } = member;
  if (hash === null) return roster;
  const alike = roster.bars.filter((bar) => bar.reason === reason).slice(1 - MAX_BARS);
  const others = roster.bars.filter((bar) => bar.reason !== reason);
  return { ...roster, bars: [...others, ...alike, { ...identityOf(member), hash, reason }] };
}

export function unbarred(roster: Roster, hash: string): Roster {
  return { ...roster, bars: roster.bars.filter((bar) => bar.hash !== hash) };
}

/** The id by which the host lets a removed player back. It cannot be used as a secret. */
export function idOf({ hash }: StoredBar): string {
  return hash.slice(0, 8);
}

export function amended(roster: Roster, seat: number, change: Partial<Member>): Roster {
  const members = roster.members.map((m) => (m.seat === seat ? { ...m, ...change } : m));
  return { ...roster, members };
}

/**
 * Marks everyone as playing a new match, or as in the lobby, and forgets how the last match ended.
 */
export function withPlaying(roster: Roster, playing: boolean): Roster {
  const members = roster.members.map((member) => ({
    ...member,
    playing: playing && member.seat !== PRESENTER,
  }));
  return { ...roster, members, departed: [], ending: null };
}
