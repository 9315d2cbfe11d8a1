import type { Look } from '../protocol/face.js';
import { nameKey } from '../protocol/name.js';
import type { Report, ReportPlayer } from '../protocol/report.js';

export type NamedPlayer = ReportPlayer & { readonly name: string };

interface Person {
  /** `null` for a generated name. */
  readonly name: string | null;
  readonly look: Look;
  readonly number: number;
}

/**
 * A name for each that no other has. Those who share one get their generated name after it, and if
 * that is shared too, their number.
 */
export function distinctNames(
  people: readonly Person[],
  lookName: (look: Look) => string,
): string[] {
  const rows = people.map((person) => {
    const generated = lookName(person.look);
    return { person, generated, name: person.name ?? generated };
  });
  for (const row of namesakes(rows)) if (row.person.name) row.name += ` (${row.generated})`;
  // Somebody may have typed the very name that this gives to another.
  for (let left = namesakes(rows); left.length > 0; left = namesakes(rows)) {
    for (const row of left) row.name += ` #${row.person.number}`;
  }
  return rows.map(({ name }) => name);
}

/** The players under distinct names, since a leaver's name can be taken again. */
export function named({ players }: Report, lookName: (look: Look) => string): NamedPlayer[] {
  const people = players.map(({ name, look, seat }) => ({ name, look, number: seat }));
  const names = distinctNames(people, lookName);
  return players.map((player, i) => ({ ...player, name: names[i] ?? '' }));
}

function namesakes<T extends { name: string }>(rows: readonly T[]): T[] {
  const uses = new Map<string, number>();
  const keys = rows.map(({ name }) => nameKey(name));
  for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
  return rows.filter((_, i) => uses.get(keys[i] ?? '') !== 1);
}
