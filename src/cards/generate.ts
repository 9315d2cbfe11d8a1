import { boundsOf, DIRECTIONS, plus, sameCell, type Cell } from '../rules/cell.js';
import { packOf, type Kumi, type SetName } from '../rules/kumi.js';
import { STACK_LIMIT, type Layout } from '../rules/layout.js';
import { patternOf, type Pattern } from '../rules/pattern.js';
import { LEVELS, type Card, type Level } from './card.js';
import { grade } from './grade.js';
import { likenessOf } from './likeness.js';
import { pick, shuffle, type Random } from './random.js';

/** The most cards in one generated deck. */
export const MAX_GENERATED = 5000;

/** A card is at most this many cells wide and high. */
const CARD_SIZES: Record<Level, number> = { easy: 4, medium: 5, hard: 5 };

/** Numbers of overlaps that mostly give a level. They only save time: the grade decides. */
const OVERLAPS: Record<Level, readonly number[]> = {
  easy: [0, 1, 1, 2, 2],
  medium: [2, 3, 3, 3],
  hard: [4, 4, 4, 5, 5, 6],
};

/** So many failures in a row mean that no card is left, or that `random` is not random. */
const PATIENCE = 2000;

export function generateCard(set: SetName, level: Level | 'mixed', random: Random): Card {
  return unseenCard(set, level === 'mixed' ? pick(LEVELS, random) : level, random, new Set());
}

/** Buildable, edge-connected cards, none a turn or mirror image of another. */
export function generateCards(
  set: SetName,
  level: Level | 'mixed',
  count: number,
  random: Random,
): Card[] {
  return [...freshCards(set, level, count, random)];
}

/**
 * The cards of `generateCards` one by one. Mixed cards are easy, medium and hard in turn. `adapt`
 * may change a card, or turn it down for another.
 */
export function* freshCards(
  set: SetName,
  level: Level | 'mixed',
  count: number,
  random: Random,
  adapt: (card: Card) => Card | undefined = (card) => card,
): Generator<Card> {
  if (!Number.isInteger(count) || count < 0 || count > MAX_GENERATED) {
    throw new RangeError(`cannot generate ${count} cards: the most is ${MAX_GENERATED}`);
  }
  const seen = new Set<string>();
  for (let made = 0; made < count;) {
    const next = level === 'mixed' ? (LEVELS[made % LEVELS.length] as Level) : level;
    const card = adapt(unseenCard(set, next, random, seen));
    if (!card) continue;
    made++;
    yield card;
  }
}

function unseenCard(set: SetName, level: Level, random: Random, seen: Set<string>): Card {
  for (let tries = 0; tries < PATIENCE; tries++) {
    const pattern = randomPattern(set, level, random);
    if (!pattern || grade(pattern, set)?.level !== level) continue;
    const likeness = likenessOf(pattern);
    if (seen.has(likeness)) continue;
    seen.add(likeness);
    return { name: null, pattern, level };
  }
  throw new RangeError(`found no new ${level} card of the ${set} set after ${seen.size} cards`);
}

/** One try at a buildable pattern, which is likely to be of the level. */
export function randomPattern(set: SetName, level: Level, random: Random): Pattern | undefined {
  const layout = randomLayout(set, pick(OVERLAPS[level], random), CARD_SIZES[level], random);
  return layout && patternOf(layout);
}

/** Lays each Kumi on or beside those before it. Gives `undefined` when one finds no place. */
function randomLayout(
  set: SetName,
  overlaps: number,
  size: number,
  random: Random,
): Layout | undefined {
  const pack = shuffle(packOf(set), random);
  // One entry for each half but the first Kumi's: 1 if it is to lie on another.
  const plan = shuffle(
    pack
      .slice(1)
      .flat()
      .map((_, i): number => (i < overlaps ? 1 : 0)),
    random,
  );
  const layout: Kumi[] = [];
  const halves: Cell[] = [];
  const heightAt = (cell: Cell): number => halves.filter((half) => sameCell(half, cell)).length;
  for (let tries = 0; tries < 200; tries++) {
    const tints = pack[layout.length];
    if (!tints) return layout;
    const start = halves.length > 0 ? pick(halves, random) : { x: 0, y: 0 };
    const from = plus(start, pick(DIRECTIONS, random));
    const to = plus(from, pick(DIRECTIONS, random));
    const heights = [heightAt(from), heightAt(to)] as const;
    const planned = plan.slice(-2).reduce((a, b) => a + b, 0);
    if (layout.length > 0 && heights[0] + heights[1] !== planned) continue;
    const { width, height } = boundsOf([...halves, from, to]);
    if (Math.max(...heights) >= STACK_LIMIT || Math.max(width, height) > size) continue;
    if (layout.length > 0) plan.length -= 2;
    layout.push({ tints, cells: random() < 0.5 ? [from, to] : [to, from] });
    halves.push(from, to);
  }
  return undefined;
}
