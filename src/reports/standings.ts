import { placed, teamPoints, type Placed } from '../match/places.js';
import { sum } from '../match/sum.js';
import type { Report, ReportPlayer } from '../protocol/report.js';
import { attemptsOn, counts } from './attempts.js';

/** Best first. Only a race places its players, if they were there for a card and not removed. */
export function playerStandings<T extends ReportPlayer>(
  scoring: Report['scoring'],
  players: readonly T[],
): Placed<T>[] {
  if (scoring !== 'race') return [];
  return placed(players.filter(({ attempts, removed }) => !removed && attempts.some(counts)));
}

/** Best first. */
export function teamStandings({ scoring, cards, players }: Report): Placed<{ team: number }>[] {
  const teams = new Set(scoring === 'teams' ? players.flatMap(({ team }) => team ?? []) : []);
  const pointsOf = (team: number): number => {
    const members = players.filter((player) => player.team === team);
    const earned = cards.map((_, i) => attemptsOn(members, i).map(({ points }) => points));
    return sum(earned.map(teamPoints));
  };
  return placed([...teams].sort((a, b) => a - b).map((team) => ({ team, points: pointsOf(team) })));
}
