import { sameCell } from '../rules/cell.js';
import type { Kumi, SetName } from '../rules/kumi.js';
import type { Layout } from '../rules/layout.js';
import {
  hiddenCount,
  mirror,
  mixedCount,
  outlineOf,
  turnsOf,
  type Pattern,
} from '../rules/pattern.js';
import type { Card } from './card.js';
import { isExpert } from './expert.js';
import { solve } from './solve.js';

/** What a card can ask of a player, in the order in which the journey teaches it. */
export const IDEAS = [
  'mixing',
  'chains',
  'hidden',
  'rings',
  'mirrors',
  'mystery',
  'two-tone',
  'memory',
  'expert',
] as const;

export type Idea = (typeof IDEAS)[number];

/** The idea that a link names, if there is one. */
export function ideaNamed(name: string | undefined): Idea | undefined {
  return IDEAS.find((idea) => idea === name);
}

/** A mirror image that differs in no more cells than this is easily built by mistake. */
const NEAR_MIRROR = 4;

/** The ideas that a card needs, whichever solution is built. An unbuildable card needs none. */
export function ideasOf({ pattern, kind }: Pick<Card, 'pattern' | 'kind'>, set: SetName): Idea[] {
  const links = solve(pattern, set).map(linksIn);
  if (links.length === 0) return [];
  const needs: Record<Idea, boolean> = {
    mixing: mixedCount(pattern) > 0,
    chains: links.every((found) => found.includes('chain')),
    hidden: hiddenCount(pattern) > 0,
    rings: links.every((found) => found.includes('ring')),
    mirrors: isMirrorTrap(pattern),
    mystery: kind === 'mystery',
    'two-tone': set === 'two-tone' && solve(pattern, 'classic').length === 0,
    memory: kind === 'memory',
    expert: isExpert(pattern, set),
  };
  return IDEAS.filter((idea) => needs[idea]);
}

/** Whether every solution has a ring: far quicker than `ideasOf`, for a search. */
export function needsRing(pattern: Pattern, set: SetName): boolean {
  return solve(pattern, set).every((layout) => linksIn(layout).includes('ring'));
}

/** The groups of three or more Kumi that half-overlaps link, and whether each closes on itself. */
function linksIn(layout: Layout): ('chain' | 'ring')[] {
  const linkedTo = (kumi: Kumi): Kumi[] =>
    layout.filter(
      ({ cells }) => cells.filter((a) => kumi.cells.some((b) => sameCell(a, b))).length === 1,
    );
  const left = new Set(layout);
  const links: ('chain' | 'ring')[] = [];
  for (const start of left) {
    const group = new Set([start]);
    for (const kumi of group) {
      left.delete(kumi);
      for (const other of linkedTo(kumi)) group.add(other);
    }
    if (group.size < 3) continue;
    links.push([...group].every((kumi) => linkedTo(kumi).length === 2) ? 'ring' : 'chain');
  }
  return links;
}

/**
 * Whether the mirror image is wrong and yet looks right: it has the card's outline and nearly its
 * colours, or the card's outline winds one way, as an S or a pinwheel does.
 */
export function isMirrorTrap(pattern: Pattern): boolean {
  const images = turnsOf(mirror(pattern));
  if (images.includes(pattern)) return false;
  const outline = outlineOf(pattern);
  const alike = images.filter((image) => outlineOf(image) === outline);
  if (alike.length === 0) return outlineOf(turnsOf(pattern)[2]) === outline;
  return alike.some(
    (image) => Array.from(image).filter((letter, i) => letter !== pattern[i]).length <= NEAR_MIRROR,
  );
}
