import { CARDS_TO_WIN, MAX_SEATS } from '../match/setup.js';
import type { Player, Settings } from '../protocol/room.js';
import { DEFAULT_SET } from '../rules/kumi.js';

export interface Member extends Player {
  /** Of the secret that holds the seat. `null` for a bot. */
  readonly hash: string | null;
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
}

export const EMPTY_ROSTER: Roster = {
  host: null,
  settings: { set: DEFAULT_SET, level: 'easy', cardsToWin: CARDS_TO_WIN, showCloths: false },
  members: [],
  firstRound: 1,
};

export function memberAt({ members }: Roster, seat: number): Member | undefined {
  return members.find((member) => member.seat === seat);
}

export function holderOf({ members }: Roster, hash: string | null): Member | undefined {
  return hash === null ? undefined : members.find((member) => member.hash === hash);
}

/** The lowest free seat, and if possible not one that a leaver still has in the results on show. */
export function freeSeat(roster: Roster, onShow: readonly { seat: number }[]): number | undefined {
  const free = Array.from({ length: MAX_SEATS }, (_, i) => i + 1).filter(
    (seat) => !memberAt(roster, seat),
  );
  return free.find((seat) => !onShow.some((other) => other.seat === seat)) ?? free[0];
}

export function seated(
  roster: Roster,
  newcomer: Pick<Member, 'seat' | 'bot' | 'name' | 'hash'>,
): Roster {
  const member = { ...newcomer, handicap: {}, wins: 0, playing: false };
  return {
    ...roster,
    host: roster.host ?? (member.bot ? null : member.seat),
    members: [...roster.members, member].sort((a, b) => a.seat - b.seat),
  };
}

/** If it is the host who goes, the first of the `heirs` who stays is host, or else any person. */
export function unseated(roster: Roster, seat: number, heirs: readonly number[]): Roster {
  const members = roster.members.filter((member) => member.seat !== seat);
  const people = members.filter(({ bot }) => !bot).map((member) => member.seat);
  const line = [roster.host, ...heirs, ...people];
  return { ...roster, members, host: line.find((s) => s !== null && people.includes(s)) ?? null };
}

export function amended(roster: Roster, seat: number, change: Partial<Member>): Roster {
  const members = roster.members.map((m) => (m.seat === seat ? { ...m, ...change } : m));
  return { ...roster, members };
}

export function withPlaying(roster: Roster, playing: boolean): Roster {
  return { ...roster, members: roster.members.map((member) => ({ ...member, playing })) };
}
