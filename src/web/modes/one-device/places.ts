// Who sits where: each place is a player of this device, or a guest (H3).
import type { Handicap } from '../../../match/setup.js';
import { defaultLook, type Look } from '../../../protocol/face.js';
import { ownLook, players, present, type Player } from '../../data/players/players.js';
import { freeLook, isWorn } from '../../play/players/roster.js';
import type { StoredDeviceChoices } from '../../data/stored-choices.js';
import { handicapOf } from '../../play/players/handicap.js';

export interface Place {
  readonly seat: number;
  /** `null` for a guest, whose results are not kept. */
  readonly player: Player | null;
  readonly name: string;
  readonly look: Look;
  readonly handicap: Handicap;
  /** Releases kept a name, look and handicap for the first place. They hold until it is changed. */
  readonly isReleased?: boolean;
}

/** The people beyond `count` are kept for the next time. */
export type Seating = Pick<StoredDeviceChoices, 'count' | 'people'>;

export function placesOf(seating: Seating): Place[] {
  const seated = playersIn(seating);
  const wearers = [...players.value];
  return seated.map((player, i) => {
    const seat = i + 1;
    const kept = seating.people[seat];
    if (player) {
      const { name, look } = player;
      const place = { seat, player, name, look, handicap: handicapOf(player.id) };
      if (seat > 1 || !kept || kept.player !== undefined || players.value.length > 1) return place;
      const worn = ownLook.value ?? kept.look ?? look;
      return { ...kept, seat, player, name: name || kept.name, look: worn, isReleased: true };
    }
    const wish = kept?.look ?? defaultLook(seat);
    const look = isWorn(wish, kept?.look ? players.value : wearers) ? freeLook(wearers) : wish;
    wearers.push({ id: '', name: '', look });
    return { seat, player, look, name: kept?.name ?? '', handicap: kept?.handicap ?? {} };
  });
}

/**
 * A place that nobody has chosen for goes to the player whose name was typed at it. The rest go to
 * the other players, the present one first, and a guest with a name is the last to make way.
 */
function playersIn({ count, people }: Seating): (Player | null)[] {
  const free = new Set([present.value, ...players.value].map(({ id }) => id));
  const take = (player: Player | undefined): Player | undefined =>
    player && free.delete(player.id) ? player : undefined;
  const withId = (id: string | undefined): Player | undefined =>
    players.value.find((player) => player.id === id);
  const kept = Array.from({ length: count }, (_, i) => people[i + 1]);
  const typed = kept.map((person) => person?.name.trim());
  const next = (): Player | undefined => take(withId([...free][0]));
  const rounds: ((i: number) => Player | null | undefined)[] = [
    (i) => (kept[i]?.player === null ? null : take(withId(kept[i]?.player))),
    (i) => take(players.value.find(({ name }) => name !== '' && name === typed[i])),
    (i) => (i === 0 || !typed[i] ? next() : undefined),
    next,
  ];
  const seated = kept.map((): Player | null | undefined => undefined);
  for (const round of rounds) {
    for (const i of seated.keys()) if (seated[i] === undefined) seated[i] = round(i);
  }
  return seated.map((player) => player ?? null);
}

/** What to store, so that these places stay as they are. Nothing of a player's is copied. */
export function seatingOf(places: readonly Place[], before: Seating['people']): Seating {
  // While the only player is seated, the guests' places stay open to players who are added later.
  const areOpen = players.value.length === 1 && places.some(({ player }) => player);
  const people = { ...before };
  for (const [i, { player, name, look, handicap, isReleased }] of places.entries()) {
    const isOpen = player ? isReleased : areOpen;
    people[i + 1] =
      player && !isReleased
        ? { player: player.id, name: '', handicap: {} }
        : { name, look, handicap, ...(!isOpen && { player: null }) };
  }
  return { count: places.length, people };
}
