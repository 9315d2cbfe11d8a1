const REACH_PX = 40;

export type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

export interface Press {
  /** Presses are numbered in order. */
  readonly number: number;
  readonly place: Box;
  readonly byKey: boolean;
  /** The controls that were within reach. Without it, no control counts as having moved. */
  readonly near?: ReadonlySet<Target> | undefined;
}

interface Target {
  /** The number of the last press before it appeared or changed. */
  readonly since: number;
  /** Measuring forces a layout, so it is done only when the answer depends on it. */
  readonly element: { getBoundingClientRect: () => Box };
}

/** Whether a repeat of this press could land on a control that the player has not seen there. */
export function mustHold(press: Press, target: Target, focused: boolean): boolean {
  const isNew = target.since >= press.number;
  if (isNew && press.byKey && focused) return true;
  return (isNew || press.near?.has(target) === false) && isAt(target, press.place);
}

export function isAt(target: Target, place: Box): boolean {
  const box = target.element.getBoundingClientRect();
  const hidden = box.right === box.left;
  return !hidden && withinReach(box, place);
}

export function withinReach(a: Box, b: Box): boolean {
  const across = Math.max(0, a.left - b.right, b.left - a.right);
  const down = Math.max(0, a.top - b.bottom, b.top - a.bottom);
  return Math.hypot(across, down) <= REACH_PX;
}
