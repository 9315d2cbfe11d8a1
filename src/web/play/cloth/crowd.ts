import { nextTask } from '../../platform/next-task.js';

/** The last press or release on any cloth of this page. */
let last: { readonly at: number; readonly owner: object } | undefined;

export interface Crowd {
  /** Does the work that a press or a release asks for, now or in the next task. */
  readonly take: (event: PointerEvent, work: () => void) => void;
  /** Does any work that waits. Call it before handling a later event. */
  readonly flush: () => void;
}

/**
 * Fingers that meet or leave a shared screen together are reported in one task, which the work of
 * four players would make a long one. So each player after the first gets a task of their own.
 */
export function joinCrowd(): Crowd {
  let waiting: (() => void) | undefined;
  const owner = {};

  function flush(): void {
    const work = waiting;
    waiting = undefined;
    work?.();
  }

  function take({ timeStamp: at, pointerType }: PointerEvent, work: () => void): void {
    flush();
    waiting = work;
    const together = pointerType === 'touch' && last?.at === at && last.owner !== owner;
    last = { at, owner };
    if (together) void nextTask().then(flush);
    else flush();
  }

  return { take, flush };
}
