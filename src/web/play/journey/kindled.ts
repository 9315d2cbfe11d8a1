import type { ChapterName } from '../../../cards/journey.js';

/** A card or race that has just been won. */
export interface Kindled {
  readonly name: ChapterName;
  readonly stop: number;
}

let waiting: Kindled[] = [];

/** Has a pane or rose light up when the tower is next shown. */
export function kindle(name: ChapterName, stop: number): void {
  waiting.push({ name, stop });
}

/** What was won since the tower was last shown, in order. Each is given once. */
export function takeKindled(): readonly Kindled[] {
  const taken = waiting;
  waiting = [];
  return taken;
}
