import type { Look } from '../protocol/face.js';
import { nameKey } from '../protocol/name.js';
import type { Report, ReportPlayer } from '../protocol/report.js';

export type NamedPlayer = ReportPlayer & { readonly name: string };

/**
 * The players, each with a name that no other has. A leaver's name can be taken again, so those who
 * share one get their generated name after it, and if that is shared too, their seat.
 */
export function named({ players }: Report, lookName: (look: Look) => string): NamedPlayer[] {
  const rows = players.map((player) => {
    const generated = lookName(player.look);
    return { player, generated, name: player.name ?? generated };
  });
  for (const row of namesakes(rows)) if (row.player.name) row.name += ` (${row.generated})`;
  // Somebody may have typed the very name that this gives to another.
  for (let left = namesakes(rows); left.length > 0; left = namesakes(rows)) {
    for (const row of left) row.name += ` #${row.player.seat}`;
  }
  return rows.map(({ player, name }) => ({ ...player, name }));
}

function namesakes<T extends { name: string }>(rows: readonly T[]): T[] {
  const uses = new Map<string, number>();
  const keys = rows.map(({ name }) => nameKey(name));
  for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
  return rows.filter((_, i) => uses.get(keys[i] ?? '') !== 1);
}
