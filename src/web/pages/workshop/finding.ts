import { plural, t } from '@lingui/core/macro';
import { grade } from '../../../cards/grade.js';
import { repeatsIn, type Repeat } from '../../../cards/repeats.js';
import { whyUnbuildable, type Cause } from '../../../cards/unbuildable.js';
import { formatCell, parseCell, plus, type Cell } from '../../../rules/cell.js';
import type { SetName } from '../../../rules/kumi.js';
import { mirror, turnsOf, type Pattern } from '../../../rules/pattern.js';
import { describeCause, describeRepeat } from '../../../text/deck-faults.js';
import { LEVEL_LABELS } from '../../../text/labels.js';
import type { OwnCard } from '../../data/decks/store.js';
import { say } from '../../platform/i18n.js';
import { cardLabel, quoted } from './words.js';

/** What the workshop has to say about a pattern. */
export interface Finding {
  readonly buildable: boolean;
  readonly headline: string;
  readonly detail: string;
  /** The cells to change. */
  readonly faults: readonly Cell[];
}

/** Cells are named as they lie with the pattern's bounding box at `corner`. */
export function findingOn(pattern: Pattern, set: SetName, corner: Cell = { x: 0, y: 0 }): Finding {
  const cause = whyUnbuildable(pattern, set);
  const graded = grade(pattern, set);
  const cells = cellsAtFault(cause).map((cell) => plus(cell, corner));
  const named = cause?.code === 'lonely-cell' ? { ...cause, cells: cells.map(formatCell) } : cause;
  return {
    buildable: graded !== undefined,
    headline: graded ? t`It can be built!` : t`It can’t be built yet.`,
    detail: graded
      ? t`${{ level: say(LEVEL_LABELS[graded.level]) }} · ${plural({ ways: graded.solutions }, { one: '# way', other: '# ways' })} to build it.`
      : named
        ? describeCause(say, named)
        : '',
    faults: cells,
  };
}

/** With too little of a tint, the cells that have it are not the ones at fault. */
export function cellsAtFault(cause: Cause | undefined): Cell[] {
  if (!cause || cause.code === 'too-little-tint') return [];
  return cause.cells.flatMap((name) => parseCell(name) ?? []);
}

type Cards = readonly Pick<OwnCard, 'name' | 'pattern'>[];

export function repeatLine(cards: Cards, { of, how }: Omit<Repeat, 'index'>): string {
  const other = cardLabel(cards[of] ?? { name: null }, of);
  return describeRepeat(say, how, quoted(other));
}

/** The first card, other than the one at `except`, that a pattern repeats. Quick on any deck. */
export function repeatOf(
  pattern: Pattern,
  cards: Cards,
  except: number,
): Omit<Repeat, 'index'> | undefined {
  const images = new Set([...turnsOf(pattern), ...turnsOf(mirror(pattern))]);
  const of = cards.findIndex((card, index) => index !== except && images.has(card.pattern));
  const other = cards[of];
  const [repeat] = other ? repeatsIn([other.pattern, pattern]) : [];
  return repeat && { of, how: repeat.how };
}
