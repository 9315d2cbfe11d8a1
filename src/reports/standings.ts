import { sum } from '../match/sum.js';
import type { Report, ReportPlayer } from '../protocol/report.js';
import { attemptsOn, counts } from './attempts.js';

/** Equal points share a place, and the next place is skipped. */
export type Standing<T> = T & { readonly points: number; readonly place: number };

/** Best first. Only a race places its players, if they were there for a card and not removed. */
export function playerStandings<T extends ReportPlayer>(
  scoring: Report['scoring'],
  players: readonly T[],
): Standing<T>[] {
  if (scoring !== 'race') return [];
  return placed(players.filter(({ attempts, removed }) => !removed && attempts.some(counts)));
}

/** Best first. On each card a team earns the mean of its members who were there (P4). */
export function teamStandings({ scoring, cards, players }: Report): Standing<{ team: number }>[] {
  const teams = new Set(scoring === 'teams' ? players.flatMap(({ team }) => team ?? []) : []);
  const pointsOf = (team: number): number => {
    const members = players.filter((player) => player.team === team);
    const earned = cards.map((_, i) => attemptsOn(members, i).map(({ points }) => points));
    return sum(earned.map((all) => Math.round(sum(all) / Math.max(1, all.length))));
  };
  return placed([...teams].sort((a, b) => a - b).map((team) => ({ team, points: pointsOf(team) })));
}

function placed<T extends { readonly points: number }>(entries: readonly T[]): Standing<T>[] {
  const sorted = [...entries].sort((a, b) => b.points - a.points);
  const points = sorted.map((entry) => entry.points);
  return sorted.map((entry) => ({ ...entry, place: points.indexOf(entry.points) + 1 }));
}
