import { isRight, type Call, type Match, type RoundResult } from './match.js';
import { memo } from './memo.js';
import type { Attendee, Placing, Scoreboard } from './party.js';
import { placed, teamPoints } from './places.js';
import { sum } from './sum.js';

/** For a right call, and as much again at most for its speed (P3). */
const POINTS = 100;
const MAX_LEADERS = 5;
/** The score of a smaller team tells too much about each of its members (P4). */
const SMALLEST_SHOWN = 3;
/** The share of all that could be built which a group aims for. */
const GOAL = 0.7;

type Points = ReadonlyMap<number, number>;

const rightCallsIn = memo(({ calls }: RoundResult): readonly Call[] => calls.filter(isRight));

/** By seat, for one card (P3). */
export const pointsIn = memo((result: RoundResult): Points => {
  const calls = result.attendance ? rightCallsIn(result) : [];
  const best = Math.min(...calls.map(({ time }) => time));
  const bonus = (time: number): number => Math.round(time > 0 ? (POINTS * best) / time : POINTS);
  return new Map(calls.map(({ seat, time }) => [seat, POINTS + bonus(time)]));
});

/** By team, for one card. */
const teamPointsIn = memo((result: RoundResult): Points => {
  const members = new Map<number, number[]>();
  for (const { seat, team } of result.attendance ?? []) {
    if (team === undefined) continue;
    const earned = members.get(team) ?? [];
    earned.push(pointsIn(result).get(seat) ?? 0);
    members.set(team, earned);
  }
  return new Map([...members].map(([team, all]) => [team, teamPoints(all)]));
});

/** The rounds that count: all but the void ones (P7, P8). */
export const playedIn = memo((past: Match['past']): Match['past'] =>
  past.filter(({ attendance }) => attendance),
);

/** Everyone whom some card has counted for, once each. */
export const attendeesIn = memo((past: Match['past']): readonly Attendee[] => {
  const all = past.flatMap(({ attendance = [] }) => attendance);
  return [...new Map(all.map((attendee) => [attendee.seat, attendee])).values()];
});

/** By seat. */
export const totalsIn = memo((past: Match['past']): Points => added(past.map(pointsIn)));

export function scoreboardOf(match: Match): Scoreboard {
  const { seats, party, ending } = match;
  const played = playedIn(match.past);
  switch (party?.scoring) {
    case 'together': {
      const toCome = ending ? 0 : (party.cards - played.length) * seats.length;
      const possible = sum(played.map(({ attendance = [] }) => attendance.length)) + toCome;
      const built = sum(played.map((result) => rightCallsIn(result).length));
      return { scoring: 'together', built, goal: Math.max(1, Math.round(GOAL * possible)) };
    }
    case 'teams':
      return {
        scoring: 'teams',
        teams: shownTeams(match).map(([team, place]) => ({ team, ...place })),
      };
    default: {
      const placings = playersRanked(match);
      const half = Math.floor(placings.length / 2);
      const leaders = placings
        .filter(([, { rank, points }], i) => points > 0 && (i < half || rank === 1))
        .slice(0, MAX_LEADERS);
      const moreFirst = firstsAmong(placings).length - MAX_LEADERS;
      return {
        scoring: 'race',
        leaders: leaders.map(([seat, place]) => ({ seat, ...place })),
        ...(moreFirst > 0 && { moreFirst }),
      };
    }
  }
}

/** The seats with the most points, if anyone has any. */
export function firstPlaceIn(match: Match): number[] {
  return firstsAmong(playersRanked(match));
}

function firstsAmong(placings: readonly [number, Placing][]): number[] {
  return placings.filter(([, { rank, points }]) => rank === 1 && points > 0).map(([seat]) => seat);
}

/** Whoever has left with points keeps their place, unless the host removed them. */
function playersRanked({ seats, leavers, past }: Match): [number, Placing][] {
  const [totals, last] = [totalsIn(past), past.at(-1)];
  const withPlace = leavers.filter(({ seat, removed }) => !removed && totals.has(seat));
  const numbers = [...seats, ...withPlace].map(({ seat }) => seat);
  return ranked(numbers, totals, last && pointsIn(last));
}

function shownTeams({ seats, past }: Match): [number, Placing][] {
  const [played, last] = [playedIn(past), past.at(-1)];
  const totals = added(played.map(teamPointsIn));
  const teams = new Set([...totals.keys(), ...seats.flatMap(({ team }) => team ?? [])]);
  // Someone who has a seat, and has never been there, does not make a team any larger.
  const members = [...attendeesIn(past), ...seats.filter(({ awaySince }) => awaySince === null)];
  const sizeOf = (team: number): number =>
    new Set(members.filter((member) => member.team === team).map(({ seat }) => seat)).size;
  return ranked([...teams], totals, last && teamPointsIn(last)).filter(
    ([team, { rank, points }]) =>
      sizeOf(team) >= SMALLEST_SHOWN || (points > 0 && rank <= Math.max(1, teams.size / 2)),
  );
}

function ranked(keys: number[], totals: Points, gains: Points | undefined): [number, Placing][] {
  const entries = keys.sort((a, b) => a - b).map((key) => ({ key, points: totals.get(key) ?? 0 }));
  return placed(entries).map(({ key, place, points }) => [
    key,
    { rank: place, points, gained: gains?.get(key) ?? 0 },
  ]);
}

function added(rounds: readonly Points[]): Points {
  const totals = new Map<number, number>();
  for (const points of rounds)
    for (const [key, earned] of points) totals.set(key, (totals.get(key) ?? 0) + earned);
  return totals;
}
