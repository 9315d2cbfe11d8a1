/** A promise to players that the room has not kept. `rule` is the same for every case of one fault. */
export class BrokenPromise extends Error {
  constructor(
    readonly rule: string,
    detail = '',
  ) {
    super(detail ? `${rule}: ${detail}` : rule);
  }
}

let excused: ReadonlySet<string> = new Set();

/** Lets the runs go on past these rules, so that a fault that is known hides no other. */
export function excuse(rules: ReadonlySet<string>): void {
  excused = rules;
}

export function promise(holds: unknown, rule: string, detail = () => ''): void {
  if (!holds && !excused.has(rule)) throw new BrokenPromise(rule, detail());
}
