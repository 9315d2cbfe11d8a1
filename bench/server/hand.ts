import type { Random } from '../../src/cards/random.js';
import { CLOTH_CELLS, DIRECTIONS, isOnCloth, plus } from '../../src/rules/cell.js';
import { DEFAULT_SET, packOf } from '../../src/rules/kumi.js';
import { formatLayout } from '../../src/rules/layout.js';

/** Shares of the moves that an empty or a full cloth does not rule out. The rest move a Kumi. */
const PLACE = 0.45;
const TAKE_BACK = 0.2;
/** Twice a second, on average. */
const GAP = [300, 700] as const;

/** For each Kumi of the pack, every way to lay it. */
const LAYINGS = packOf(DEFAULT_SET).map((tints) =>
  CLOTH_CELLS.flatMap((cell) =>
    DIRECTIONS.map((step) => plus(cell, step))
      .filter(isOnCloth)
      .map((next) => formatLayout([{ tints, cells: [cell, next] }])),
  ),
);

export function between(random: Random, [least, most]: readonly [number, number]): number {
  return least + random() * (most - least);
}

/** A player's hand, which places, moves and takes back Kumi, and reports each layout. */
export class Hand {
  readonly #random: Random;
  readonly #report: (layout: string) => void;
  #cloth: { readonly layings: string[]; readonly word: string }[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(random: Random, report: (layout: string) => void) {
    this.#random = random;
    this.#report = report;
  }

  start(): void {
    this.#cloth = [];
    this.#wait();
  }

  /** Makes some moves in one instant. */
  hurry(moves: number): void {
    for (let i = 0; i < moves; i++) this.#move();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #wait(): void {
    this.#timer = setTimeout(
      () => {
        this.#move();
        this.#wait();
      },
      // Node keeps a list of timers for each distinct delay.
      Math.round(between(this.#random, GAP)),
    );
  }

  #move(): void {
    const cloth = this.#cloth;
    const index = (list: unknown[]): number => Math.floor(this.#random() * list.length);
    const tray = LAYINGS.filter((layings) => !cloth.some((kumi) => kumi.layings === layings));
    const kind = between(this.#random, [tray.length > 0 ? 0 : PLACE, cloth.length > 0 ? 1 : PLACE]);
    const layings = kind < PLACE ? tray[index(tray)] : cloth.splice(index(cloth), 1)[0]?.layings;
    if (layings && kind < 1 - TAKE_BACK)
      cloth.push({ layings, word: layings[index(layings)] ?? '' });
    this.#report(cloth.map(({ word }) => word).join(' '));
  }
}
