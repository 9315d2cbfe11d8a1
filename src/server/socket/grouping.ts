import { MAX_SEATS } from '../../match/setup.js';

/** A room that is gathering, or has only just started. */
export interface Listed {
  readonly id: string;
  readonly free: number;
  readonly paces: readonly number[];
}

export interface Group<T> {
  /** `null` for a room that is yet to be made. */
  readonly id: string | null;
  readonly newcomers: T[];
}

interface Filling<T> extends Group<T> {
  free: number;
  readonly paces: number[];
}

/** Paces are alike if neither is more than this many times the other. */
const ALIKE = 2;
/** With this many others of their pace about, a player is unlikely to wait for one in vain. */
const ENOUGH = 3;

/**
 * Says who goes to which room. Company comes before pace: a player passes over a free seat only
 * when enough others of their own pace have just come.
 */
export function groupByPace<T extends { readonly pace: number }>(
  listed: readonly Listed[],
  players: readonly T[],
): Group<T>[] {
  const rooms = listed.map(({ id, free, paces }): Filling<T> => ({
    id,
    free,
    paces: [...paces],
    newcomers: [],
  }));
  const everyone = [...listed.flatMap(({ paces }) => paces), ...players.map(({ pace }) => pace)];
  for (const player of [...players].sort((a, b) => a.pace - b.pace)) {
    const gapTo = (pace: number): number => Math.max(pace / player.pace, player.pace / pace);
    const gapOf = ({ paces }: Pick<Listed, 'paces'>): number => Math.max(...paces.map(gapTo));
    const open = rooms.filter(({ free }) => free > 0);
    const [fullest] = open.filter((room) => gapOf(room) <= ALIKE).sort((a, b) => a.free - b.free);
    const [nearest] = open.sort((a, b) => gapOf(a) - gapOf(b));
    const peers = everyone.filter((pace) => gapTo(pace) <= ALIKE).length - 1;
    let room = fullest ?? (peers < ENOUGH ? nearest : undefined);
    if (!room) rooms.push((room = { id: null, free: MAX_SEATS, paces: [], newcomers: [] }));
    room.free--;
    room.paces.push(player.pace);
    room.newcomers.push(player);
  }
  return rooms.filter(({ newcomers }) => newcomers.length > 0);
}
