import { players, type Player } from '../../data/players/players.js';
import type { Plan } from '../../play/local/plan.js';
import type { Table } from '../../play/table/table.js';
import { playerName } from '../../ui/player-name.js';

/** Someone who is the device's only player, and has given no name, goes by their seat's number. */
export function nameAtTable(player: Player): string {
  return players.value.length > 1 ? playerName(player) : player.name;
}

/** A saved match holds only the ids of players, so that a removed one leaves no name behind. */
export function sittersOf({ names, looks, players: ids }: Plan): Partial<Table> {
  const playerAt = (seat: number): Player | undefined =>
    players.value.find(({ id }) => id === ids?.[seat]);
  return {
    nameOf(seat) {
      const player = playerAt(seat);
      return names?.[seat] || (player && nameAtTable(player)) || null;
    },
    lookOf: (seat) => looks?.[seat] ?? playerAt(seat)?.look ?? null,
  };
}
