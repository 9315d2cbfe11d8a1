// The secrets that have lost a seat: those that are kept out, and those that may come back.
import type { RoomView } from '../../protocol/room.js';
import type { StoredBar } from '../store/shapes.js';
import { identityOf, MOST_SECRETS, type Member, type Roster } from './roster.js';

/** Keeps a member's secret out of the room, so that its holder is told why they have no seat. */
export function barred(roster: Roster, member: Member, reason: StoredBar['reason']): Roster {
  const { hash, wins, handicap, renamed, team } = member;
  if (hash === null) return roster;
  const alike = roster.bars.filter((bar) => bar.reason === reason).slice(1 - MOST_SECRETS);
  const others = roster.bars.filter((bar) => bar.reason !== reason);
  const bar: StoredBar =
    reason === 'removed'
      ? { ...identityOf(member), hash, reason, wins, handicap, renamed, team }
      : { seat: member.seat, bot: null, name: null, look: null, hash, reason };
  return { ...roster, bars: [...others, ...alike, bar] };
}

/** Forgets that a secret has ever lost a seat. */
export function unbarred(roster: Roster, hash: string): Roster {
  const isOthers = (bar: StoredBar): boolean => bar.hash !== hash;
  return {
    ...roster,
    bars: roster.bars.filter(isOthers),
    returning: roster.returning.filter(isOthers),
  };
}

/** Lifts a bar, and keeps what its holder had until they come. */
export function letBack(roster: Roster, hash: string): Roster {
  const lifted = roster.bars.filter((bar) => bar.hash === hash);
  const returning = [...roster.returning, ...lifted].slice(-MOST_SECRETS);
  return { ...unbarred(roster, hash), returning };
}

/** What a secret had when it was removed, if it has been let back. */
export function returningAs({ returning }: Roster, hash: string | null): StoredBar | undefined {
  return returning.find((bar) => bar.hash === hash);
}

export function removedIn({ bars }: Roster): StoredBar[] {
  return bars.filter(({ reason }) => reason === 'removed');
}

/** A removed player, as the host is told of them. */
export function removalOf(bar: StoredBar): RoomView['removed'][number] {
  return { id: idOf(bar), ...identityOf(bar) };
}

/** The id by which the host lets a removed player back. It cannot be used as a secret. */
export function idOf({ hash }: StoredBar): string {
  return hash.slice(0, 8);
}
