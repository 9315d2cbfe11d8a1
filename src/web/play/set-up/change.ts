import { EXPERT_SET, levelWith, type Level } from '../../../cards/card.js';
import type { CardChoice } from '../../../cards/deal.js';

/** A step of the ladder. */
export type Rung = Level | 'expert';

/** What a press on a rung changes. It always takes effect: an idea that the rung lacks gives way. */
export function toRung({ kind, idea }: CardChoice, rung: Rung): Partial<CardChoice> {
  if (rung === 'expert') return { kind: 'expert', ...(idea && { idea: null }) };
  return {
    level: rung,
    ...(kind === 'expert' && { kind: null }),
    ...(idea && levelWith(idea, rung) !== rung && { idea: null }),
  };
}

/**
 * What a choice in the fold changes. It too always takes effect: where Expert cards cannot be so,
 * the ladder steps down to Hard.
 */
export function inFold(before: CardChoice, change: Partial<CardChoice>): Partial<CardChoice> {
  const { set = EXPERT_SET, level, kind, idea } = change;
  const leavesExpert = before.kind === 'expert' && (set !== EXPERT_SET || level || kind || idea);
  return leavesExpert ? { level: 'hard', kind: null, set: EXPERT_SET, ...change } : change;
}
