import { sameCell } from '../rules/cell.js';
import { kindOf, packOf, type SetName } from '../rules/kumi.js';
import type { Layout } from '../rules/layout.js';
import { hiddenCount, mixedCount, type Pattern } from '../rules/pattern.js';
import type { Level } from './card.js';
import { likenessOf } from './likeness.js';
import { hasRoom, needsOf, placesFor, type Place } from './need.js';
import { solve } from './solve.js';

/** How hard a card is for a person, and why. See docs/cards.md. */
export interface Grade {
  readonly level: Level;
  /** Relative time to build: about 0.6 for an easy card, 1 for a medium one, 1.6 for a hard one. */
  readonly score: number;
  /** How many layouts show the pattern. */
  readonly solutions: number;
  /** Cells that are violet, green or orange. */
  readonly mixed: number;
  /** Cells where a tint must lie on itself, which the card does not show. */
  readonly hidden: number;
  /** Kumi that overlap another with both halves, in the solution that has fewest. */
  readonly covered: number;
  /** How many Kumi a careful player lays, on average, and then has to take back. */
  readonly deadEnds: number;
}

const MEDIUM_FROM = 2.5;
const HARD_FROM = 7;

/** Grades a card, the same at every turn and mirrored. Gives `undefined` if it cannot be built. */
export function grade(pattern: Pattern, set: SetName): Grade | undefined {
  const layouts = solve(pattern, set);
  if (layouts.length === 0) return undefined;
  const mixed = mixedCount(pattern);
  const hidden = hiddenCount(pattern);
  const covered = Math.min(...layouts.map(coveredIn));
  const deadEnds = deadEndsOf(likenessOf(pattern), set);
  const effort = mixed + 2.5 * hidden + covered + 2 * Math.log2(1 + deadEnds);
  const level = effort < MEDIUM_FROM ? 'easy' : effort < HARD_FROM ? 'medium' : 'hard';
  const score = 0.45 + 0.12 * effort;
  return { level, score, solutions: layouts.length, mixed, hidden, covered, deadEnds };
}

function coveredIn(layout: Layout): number {
  const halves = layout.flatMap((kumi) => kumi.cells);
  return layout.filter(({ cells }) =>
    cells.every((cell) => halves.filter((half) => sameCell(half, cell)).length > 1),
  ).length;
}

/**
 * Plays the card as a careful person would: always at the cell with the fewest choices, trying
 * those in any order, and going back only when a cell or a Kumi has no choice left.
 */
function deadEndsOf(pattern: Pattern, set: SetName): number {
  const needs = needsOf(pattern);
  const pack = packOf(set);
  const moves = [...new Map(pack.map((tints) => [kindOf(tints), tints]))].flatMap(([kind, tints]) =>
    placesFor(tints, needs).map((place): { kind: string; place: Place } => ({ kind, place })),
  );
  const play = (tray: readonly string[]): { solved: boolean; wasted: number } => {
    const missing = needs.filter((need) => need.laid === 0);
    if (tray.length === 0) return { solved: missing.length === 0, wasted: 0 };
    const halves = tray.flatMap((kind) => Array.from(kind.padEnd(2, kind)));
    // Nobody lays a tint on itself while every half of it is still wanted elsewhere.
    const isSpare = (tint: string): boolean =>
      halves.filter((half) => half === tint).length >
      missing.filter((need) => need.tint === tint).length;
    const open = moves.filter(
      ({ kind, place }) =>
        tray.includes(kind) &&
        hasRoom(place) &&
        place.every((need) => need.laid === 0 || isSpare(need.tint)),
    );
    const choices = missing
      .map((need) => open.filter(({ place }) => place.includes(need)))
      .reduce(
        (fewest, other) => (other.length < fewest.length ? other : fewest),
        missing.length > 0 ? open : open.filter((move) => move.kind === tray[0]),
      );
    let [right, wastedAfterRight, wastedOnWrong] = [0, 0, 0];
    for (const { kind, place } of choices) {
      for (const need of place) need.laid++;
      const { solved, wasted } = play(tray.filter((_, i) => i !== tray.indexOf(kind)));
      for (const need of place) need.laid--;
      if (solved) {
        right++;
        wastedAfterRight += wasted;
      } else wastedOnWrong += 1 + wasted;
    }
    // In a random order, a wrong choice comes before all the right ones once in `right + 1` times.
    return {
      solved: right > 0,
      wasted: wastedOnWrong / (right + 1) + wastedAfterRight / (right || 1),
    };
  };
  return play(pack.map(kindOf)).wasted;
}
