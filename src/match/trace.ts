import type { RoundResult } from './match.js';

/** A cloth at one moment of the round clock. */
export interface Step {
  readonly time: number;
  /** In layout notation. */
  readonly layout: string;
}

/** How one seat's cloth changed through one round. Replays and ghosts are traces. */
export type Trace = readonly Step[];

/** By seat. */
export type Traces = Readonly<Record<number, Trace>>;

export type RoundRecord = RoundResult & { readonly traces: Traces };

export const MAX_STEPS = 120;

/** Adds a step. A full trace first drops every other step, so that it still spans the round. */
export function extend(trace: Trace, step: Step): Trace {
  return [...(trace.length < MAX_STEPS ? trace : trace.filter((_, i) => i % 2 === 1)), step];
}

export function layoutAt(trace: Trace, time: number): string {
  return trace.findLast((step) => step.time <= time)?.layout ?? '';
}

/** How many Kumi a layout in its written form has. */
export function kumiIn(layout: string): number {
  let count = 0;
  for (let i = 0; i < layout.length; i++) if (layout[i] === ':') count++;
  return count;
}
