import type { Card, CardKind } from '../cards/card.js';
import { grade } from '../cards/grade.js';
import { pick, shuffle, type Random } from '../cards/random.js';
import { solve } from '../cards/solve.js';
import { DIRECTIONS, isOnCloth, plus } from '../rules/cell.js';
import { coveredCellsOf } from '../rules/face.js';
import { judge } from '../rules/judge.js';
import type { Kumi, SetName } from '../rules/kumi.js';
import { centred, formatLayout, overstackedCells, type Layout } from '../rules/layout.js';
import type { Pattern } from '../rules/pattern.js';
import type { BotLevel } from './setup.js';
import type { Script, Step } from './trace.js';

/** The median seconds to a call on a medium card, and the share of calls that are wrong. */
export const BOT_SKILLS: Record<BotLevel, { readonly seconds: number; readonly slips: number }> = {
  snail: { seconds: 90, slips: 0.2 },
  rabbit: { seconds: 40, slips: 0.14 },
  fox: { seconds: 20, slips: 0.09 },
  falcon: { seconds: 10, slips: 0.05 },
};

/** The standard deviation of the logarithm of a bot's time. */
const SPREAD = 0.22;

/** The bot in a seat. A `pace` takes the place of its level's seconds. */
export interface Bot {
  readonly bot: BotLevel;
  readonly pace?: number | undefined;
}

/**
 * How much longer each kind of card takes than its grade says, and how much likelier a slip is:
 * an Expert card is built more than once, and a Memory card is looked at again.
 */
const KIND_COSTS: Record<CardKind, { readonly time: number; readonly slips: number }> = {
  expert: { time: 1.3, slips: 1 },
  mystery: { time: 1, slips: 1.25 },
  memory: { time: 1.3, slips: 1.5 },
};

/** Each covered cell of a Mystery card adds this share of the time. */
const PER_COVERED_CELL = 0.12;

/** The time that a card takes, where a medium card of the rulebook's kind takes about 1. */
export function effortOf({ pattern, kind, face }: Card, set: SetName): number {
  // The root, because placing six Kumi takes the same time on any card; only thinking grows.
  const plain = Math.sqrt(grade(pattern, set)?.score ?? 1);
  const covered = face ? coveredCellsOf(face).length : 0;
  return plain * (kind ? KIND_COSTS[kind].time : 1) * (1 + PER_COVERED_CELL * covered);
}

export function planRun(card: Card, set: SetName, { bot, pace }: Bot, random: Random): Script {
  const { pattern, kind } = card;
  const seconds = pace ?? BOT_SKILLS[bot].seconds;
  const slips = BOT_SKILLS[bot].slips * (kind ? KIND_COSTS[kind].slips : 1);
  const time = Math.round(1000 * seconds * effortOf(card, set) * Math.exp(SPREAD * normal(random)));

  const right = shuffle(centred(pick(solve(pattern, set), random)), random);
  const layout = random() < slips ? slip(pattern, right, random) : right;

  // It looks at the card, places Kumi at uneven gaps, and checks its cloth before it calls.
  let total = 0.5;
  const beats = layout.map(() => (total += 0.5 + random()));
  const trace = beats.map((beat, i) => ({
    time: Math.round((time * beat) / (total + 0.5)),
    layout: formatLayout(layout.slice(0, i + 1)),
  }));
  return { trace, call: { time, layout: formatLayout(layout) } };
}

/** Box and Muller's transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** A mistake that a person might make: one Kumi points the wrong way. */
function slip(pattern: Pattern, right: Layout, random: Random): Layout {
  const slips = right.flatMap(({ tints, cells: [pivot] }, i) =>
    DIRECTIONS.map((step): Kumi => ({ tints, cells: [pivot, plus(pivot, step)] }))
      .filter(({ cells }) => cells.every(isOnCloth))
      .map((kumi) => right.map((other, j) => (j === i ? kumi : other))),
  );
  const legal = shuffle(slips, random).filter((layout) => overstackedCells(layout).length === 0);
  return legal.find((layout) => judge(pattern, layout).verdict !== 'correct') ?? right;
}

/** When every person is set aside, the bots have this long to call (J8). */
const PLAY_OUT = 2_000;

/** The scripts with what is left after the time `from` squeezed alike, so that their order holds. */
export function hurried(scripts: ReadonlyMap<number, Script>, from: number): Map<number, Script> {
  const last = Math.max(...Array.from(scripts.values(), ({ call }) => call.time));
  const pace = Math.min(1, PLAY_OUT / Math.max(1, last - from));
  const squeeze = ({ time, layout }: Step): Step => ({
    time: time <= from ? time : from + (time - from) * pace,
    layout,
  });
  return new Map(
    Array.from(scripts, ([seat, { trace, call }]) => [
      seat,
      { trace: trace.map(squeeze), call: squeeze(call) },
    ]),
  );
}
