import { memo, ofSeat } from '../../match/memo.js';
import { CARDS_TO_WIN, MAX_SEATS } from '../../match/setup.js';
import type { DepartureReason } from '../../protocol/message.js';
import type { Identity, Settings } from '../../protocol/room.js';
import { DEFAULT_SET } from '../../rules/kumi.js';
import type { StoredMember, StoredRoster } from '../store/shapes.js';

/** `T`, with these of its optional fields filled in. */
type With<T, Filled extends keyof T> = Omit<T, Filled> & Required<Pick<T, Filled>>;

export type Member = With<StoredMember, 'look' | 'transfer'>;

type Lists = 'bars' | 'returning' | 'watchers' | 'departed';

/** What a room keeps beside the log of its match. store/shapes.ts explains each field. */
export interface Roster extends With<StoredRoster, Lists | 'ending' | 'unsavedRound'> {
  readonly settings: Settings;
  readonly members: readonly Member[];
}

/** The most secrets in any list of them. The oldest is forgotten, to keep the row small. */
export const MOST_SECRETS = 100;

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
  returning: [],
  watchers: [],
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

export function identityOf({ seat, bot, name, look }: Identity): Identity {
  return { seat, bot, name, look };
}

/**
 * The lowest free seat of four. If possible it avoids the seat of a leaver who still appears in the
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
  const member = { look: null, handicap: {}, wins: 0, playing: false, ...newcomer, transfer: null };
  return {
    ...withoutWatcher(roster, member.hash),
    host: roster.host ?? (member.bot ? null : member.seat),
    members: [...roster.members, member].sort((a, b) => a.seat - b.seat),
    returning: roster.returning.filter(({ hash }) => hash !== member.hash),
  };
}

/** Frees a seat. If it was the host's, the role goes to the first of `heirs` who is a person. */
export function unseated(
  roster: Roster,
  leaver: Member,
  why: DepartureReason,
  heirs: readonly number[],
): Roster {
  const members = roster.members.filter(({ seat }) => seat !== leaver.seat);
  const isPerson = (seat: number | null): boolean => ofSeat(members, seat)[0]?.bot === null;
  const host = [roster.host, ...heirs].find(isPerson) ?? null;
  const { renamed, hash, playing } = leaver;
  // Someone whose seat was only freed has done nothing wrong, and is shown as any leaver is.
  const reason: 'left' | 'removed' = why === 'removed' ? why : 'left';
  const returns = why !== 'left' && hash !== null && { hash };
  const departure = playing ? [{ ...identityOf(leaver), reason, renamed, ...returns }] : [];
  return {
    ...withHost({ ...roster, members }, host),
    departed: [...roster.departed, ...departure],
    // With no host to unlock it, a room would stay shut for good.
    settings: host === null ? { ...roster.settings, locked: false } : roster.settings,
  };
}

/** A new host's unused seat link is void, since someone else may have asked for it. */
export function withHost(roster: Roster, host: number | null): Roster {
  if (host === roster.host) return roster;
  return { ...(host === null ? roster : amended(roster, host, { transfer: null })), host };
}

export function amended(roster: Roster, seat: number, change: Partial<Member>): Roster {
  const members = roster.members.map((m) => (m.seat === seat ? { ...m, ...change } : m));
  return { ...roster, members };
}

export function withWin(roster: Roster, seat: number): Roster {
  const member = memberAt(roster, seat);
  return member ? amended(roster, seat, { wins: member.wins + 1 }) : roster;
}

/** Marks these seats as playing a new match, and forgets how the last one ended. */
export function withPlaying(roster: Roster, seats: readonly number[]): Roster {
  const members = roster.members.map((member) => ({
    ...member,
    playing: seats.includes(member.seat),
  }));
  return { ...roster, members, departed: [], ending: null };
}

export function withWatcher(roster: Roster, hash: string): Roster {
  if (roster.watchers.includes(hash)) return roster;
  return { ...roster, watchers: [...roster.watchers, hash].slice(-MOST_SECRETS) };
}

export function withoutWatcher(roster: Roster, hash: string | null): Roster {
  if (hash === null || !roster.watchers.includes(hash)) return roster;
  return { ...roster, watchers: roster.watchers.filter((other) => other !== hash) };
}

/** A lock keeps newcomers out, and not those who were watching already or have been let back. */
export function passesLock({ watchers, returning }: Roster, hash: string): boolean {
  return watchers.includes(hash) || returning.some((bar) => bar.hash === hash);
}
