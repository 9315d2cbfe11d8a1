// How points become places, for the party's board and its report alike.
import { sum } from './sum.js';

export type Placed<T> = T & { readonly points: number; readonly place: number };

/** Best first. Equal points share a place and keep their order, and the next place is skipped. */
export function placed<T extends { readonly points: number }>(entries: readonly T[]): Placed<T>[] {
  const sorted = [...entries].sort((a, b) => b.points - a.points);
  let place = 1;
  return sorted.map((entry, i) => {
    if (entry.points !== sorted[place - 1]?.points) place = i + 1;
    return { ...entry, place };
  });
}

/** What a team earns for one card, from the points of its members who were there for it (P4). */
export function teamPoints(members: readonly number[]): number {
  return Math.round(sum(members) / Math.max(1, members.length));
}
