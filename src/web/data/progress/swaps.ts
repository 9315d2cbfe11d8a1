// The running score with each friend (H5). Both devices come to the same one, since each compares
// the same two first tries: its player's, and the one that the friend's link states.
import type { Card } from '../../../cards/card.js';
import { dayOf } from '../../../cards/day.js';
import { checksum } from '../../../cards/random.js';
import type { SetName } from '../../../rules/kumi.js';
import { merge, type Progress } from './progress.js';
import type { FirstTry, Friend, Points, Swaps, Tries } from './shapes.js';

export const NO_SWAPS: Swaps = { tags: {}, tries: {}, friends: {} };

/** Beyond these the oldest are forgotten. A friend with no points goes before any other. */
export const MOST_SWAPS = { tags: 20, friends: 50, ownTries: 300, friendsTries: 100 };

/** In days. A daily card comes round again after two years, and must then count anew. */
const REMEMBERED = 365;
const MONTH = 30;

export const ID_LENGTH = 6;

/** A card's name in a score: the same on every device, whatever mode the card came from. */
export function cardId(set: SetName, { pattern, kind, face }: Card): string {
  const text = [set, pattern, kind, face].join(' ');
  return checksum(text).toString(36).padStart(ID_LENGTH, '0').slice(-ID_LENGTH);
}

export interface Score {
  readonly won: number;
  readonly lost: number;
}

export function scoreWith({ won, lost }: Friend): Score {
  const total = (points: Points): number =>
    Object.values(points).reduce<number>((sum, month) => sum + countOf(month), 0);
  return { won: total(won), lost: total(lost) };
}

/** The faster try takes the point, unless it had help. */
export function outcomeOf(own: FirstTry, theirs: FirstTry): keyof Score | undefined {
  const [[, ownTime, ownHelp], [, theirTime, theirHelp]] = [own, theirs];
  if (ownTime < theirTime && !ownHelp) return 'won';
  return theirTime < ownTime && !theirHelp ? 'lost' : undefined;
}

/** As `merge`, with the swaps of both. */
export function mergeWithSwaps(a: Progress, b: Progress, now: number): Progress {
  const [merged, today] = [merge(a, b), dayOf(new Date(now))];
  return b.swaps ? { ...merged, swaps: joinSwaps(a.swaps ?? NO_SWAPS, b.swaps, today) } : merged;
}

/** Takes what both know, and gives the points that are then due. No point of `a` is lost. */
export function joinSwaps(a: Swaps, b: Swaps, today: number): Swaps {
  const tags = Object.fromEntries(earliestTags({ ...b.tags, ...a.tags }).slice(0, MOST_SWAPS.tags));
  const tries = joinTries(a.tries, b.tries, today);
  // An import may show that a friend was the player, on another device.
  const others = Object.entries({ ...a.friends, ...b.friends }).filter(([key]) => !(key in tags));
  const friends = others.map(([key, friend]) => {
    const settled = settle(joinFriends(a.friends[key] ?? friend, friend, today), tries, today);
    return [key, settled] as const;
  });
  const hasPoints = (friend: Friend): number =>
    Number(Object.values(scoreWith(friend)).some(Boolean));
  friends.sort(([, x], [, y]) => hasPoints(y) - hasPoints(x) || y.at - x.at);
  return {
    tags,
    tries: newest(tries, MOST_SWAPS.ownTries),
    friends: Object.fromEntries(friends.slice(0, MOST_SWAPS.friends)),
  };
}

export function ownTag({ tags }: Swaps): string | undefined {
  return earliestTags(tags)[0]?.[0];
}

function earliestTags(tags: Swaps['tags']): [string, number][] {
  return Object.entries(tags).sort(([, x], [, y]) => x - y);
}

function joinTries(a: Tries, b: Tries, today: number): Tries {
  const recent = (tries: Tries): [string, FirstTry][] =>
    Object.entries(tries).filter(([, [day]]) => day > today - REMEMBERED);
  const joined = new Map(recent(a));
  for (const [id, first] of recent(b)) {
    if (first[0] < (joined.get(id)?.[0] ?? Infinity)) joined.set(id, first);
  }
  return Object.fromEntries(joined);
}

function newest(tries: Tries, most: number): Tries {
  const oldestFirst = Object.entries(tries).sort(([, [x]], [, [y]]) => x - y);
  return Object.fromEntries(oldestFirst.slice(-most));
}

function joinFriends(a: Friend, b: Friend, today: number): Friend {
  const known = scoredCards(a);
  return {
    ...(b.at >= a.at ? b : a),
    tries: joinTries(a.tries, b.tries, today),
    won: joinPoints(a.won, b.won, known),
    lost: joinPoints(a.lost, b.lost, known),
  };
}

function joinPoints(a: Points, b: Points, known: ReadonlySet<string>): Points {
  const joined = { ...a };
  for (const [month, theirs] of Object.entries(b)) {
    const own = a[month] ?? '';
    const both =
      typeof own === 'string' && typeof theirs === 'string'
        ? [own, ...idsIn(theirs).filter((id) => !known.has(id))].join('')
        : Math.max(countOf(own), countOf(theirs));
    if (both) joined[month] = both;
  }
  return joined;
}

/** Scores each card that both have tried, once. */
function settle(friend: Friend, ownTries: Tries, today: number): Friend {
  const known = scoredCards(friend);
  const points = (side: keyof Score): Points => {
    const due = Object.entries(friend.tries).flatMap(([id, theirs]) => {
      const own = ownTries[id];
      return own && !known.has(id) && outcomeOf(own, theirs) === side ? id : [];
    });
    const month = Math.floor(today / MONTH);
    const all = due.length > 0 ? withPoints(friend[side], month, due) : friend[side];
    const months = Object.entries(all);
    const isOld = (one: string): boolean => (Number(one) + 1) * MONTH <= today - REMEMBERED;
    return Object.fromEntries(months.map(([one, ids]) => [one, isOld(one) ? countOf(ids) : ids]));
  };
  const tries = newest(friend.tries, MOST_SWAPS.friendsTries);
  return { ...friend, tries, won: points('won'), lost: points('lost') };
}

function withPoints(points: Points, month: number, ids: readonly string[]): Points {
  const before = points[month] ?? '';
  // This month is a number already only if the device's clock has been a year ahead.
  if (typeof before === 'number') return withPoints(points, month + 1, ids);
  return { ...points, [month]: before + ids.join('') };
}

function scoredCards({ won, lost }: Friend): Set<string> {
  const months = [...Object.values(won), ...Object.values(lost)];
  return new Set(months.flatMap((month) => (typeof month === 'string' ? idsIn(month) : [])));
}

function idsIn(month: string): string[] {
  return month.match(RegExp(`.{${ID_LENGTH}}`, 'g')) ?? [];
}

function countOf(month: string | number): number {
  return typeof month === 'string' ? month.length / ID_LENGTH : month;
}
