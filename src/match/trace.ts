/** A cloth at one moment of the round clock. */
export interface Step {
  readonly time: number;
  /** In layout notation. */
  readonly layout: string;
}

/** How one seat's cloth changed through one round. Replays and ghosts are traces. */
export type Trace = readonly Step[];

/** All that a bot or a ghost will do in a round. It is fixed beforehand, blind to the others. */
export interface Script {
  readonly trace: Trace;
  readonly call: Step;
}

/** By seat. */
export type Traces = Readonly<Record<number, Trace>>;

export const MAX_STEPS = 120;

/** Adds a step in place. A full trace first drops every other step, so that it still spans the round. */
export function extend(steps: Step[], step: Step): Step[] {
  const kept = steps.length < MAX_STEPS ? steps : steps.filter((_, i) => i % 2 === 1);
  kept.push(step);
  return kept;
}

export function copyOf(traces: Traces): Record<number, Step[]> {
  return Object.fromEntries(Object.entries(traces).map(([seat, trace]) => [seat, [...trace]]));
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

/** A record has only its calls if the moves are hidden from its viewer, or were lost in a restart. */
export function hasMoves({ traces }: { readonly traces: Traces }): boolean {
  return Object.keys(traces).length > 0;
}
