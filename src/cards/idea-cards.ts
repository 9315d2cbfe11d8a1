import { boundsOf, DIRECTIONS, plus, type Cell } from '../rules/cell.js';
import { packOf, type Kumi, type SetName } from '../rules/kumi.js';
import { overstackedCells } from '../rules/layout.js';
import { patternOf, type Pattern } from '../rules/pattern.js';
import { levelWith, LEVELS, type Card, type CardIdea, type Level } from './card.js';
import { randomPattern } from './generate.js';
import { grade } from './grade.js';
import { ideasOf, isMirrorTrap, needsRing } from './ideas.js';
import { likenessOf } from './likeness.js';
import { pick, shuffle, type Random } from './random.js';

/** So many failures in a row mean that no card is left, or that `random` is not random. */
const PATIENCE = 20_000;

/** The cells that a ring of four Kumi goes round. */
const RING: readonly Cell[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** As for any hard card. */
const RING_CARD_SIZE = 5;

/**
 * Fresh cards that need an idea, one for each of `levels`, and none a turn or mirror image of
 * another. A level that is too easy for the idea is raised. `adapt` may change a card, or turn it
 * down for another.
 */
export function* ideaCards(
  set: SetName,
  idea: CardIdea,
  levels: readonly Level[],
  random: Random,
  adapt: (card: Card) => Card | undefined = (card) => card,
): Generator<Card> {
  const seen = new Set<string>();
  for (const level of levels) {
    let card: Card | undefined;
    while (!card) card = adapt(unseenCard(set, idea, levelWith(idea, level), random, seen));
    yield card;
  }
}

/** The levels of `count` cards. Mixed ones take every level that has the idea in turn. */
export function levelsFor(idea: CardIdea, level: Level | 'mixed', count: number): Level[] {
  const turn = level === 'mixed' ? LEVELS.filter((one) => levelWith(idea, one) === one) : [level];
  return Array.from({ length: count }, (_, i) => turn[i % turn.length] as Level);
}

function unseenCard(
  set: SetName,
  idea: CardIdea,
  level: Level,
  random: Random,
  seen: Set<string>,
): Card {
  for (let tries = 0; tries < PATIENCE; tries++) {
    const pattern = idea === 'rings' ? ringPattern(set, random) : randomPattern(set, level, random);
    if (!pattern) continue;
    // These two are rare, so most tries are ruled out before the costly grading.
    if (idea === 'mirrors' && !isMirrorTrap(pattern)) continue;
    if (idea === 'rings' && !needsRing(pattern, set)) continue;
    if (grade(pattern, set)?.level !== level || !ideasOf({ pattern }, set).includes(idea)) continue;
    const likeness = likenessOf(pattern);
    if (seen.has(likeness)) continue;
    seen.add(likeness);
    return { name: null, pattern, level };
  }
  throw new RangeError(`found no new ${level} card for ${idea} after ${seen.size} cards`);
}

/** One try at a ring with the other two Kumi beside it. Chance alone seldom closes a ring. */
function ringPattern(set: SetName, random: Random): Pattern | undefined {
  const layout: Kumi[] = [];
  const cells = (): Cell[] => layout.flatMap((kumi) => kumi.cells);
  for (const [i, tints] of shuffle(packOf(set), random).entries()) {
    const from = RING[i] ?? plus(pick(cells(), random), pick(DIRECTIONS, random));
    const to = RING[i]
      ? (RING[(i + 1) % RING.length] as Cell)
      : plus(from, pick(DIRECTIONS, random));
    layout.push({ tints, cells: random() < 0.5 ? [from, to] : [to, from] });
  }
  const { width, height } = boundsOf(cells());
  const fits = Math.max(width, height) <= RING_CARD_SIZE && overstackedCells(layout).length === 0;
  return fits ? patternOf(layout) : undefined;
}
