import { FRAME } from './fingers.js';
import type { Device } from './rig.js';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds, like `dur`. */
  readonly ts: number;
  readonly dur?: number;
  readonly args?: { readonly data?: { readonly type?: string; readonly message?: string } };
}

export interface Frames {
  /** Milliseconds of main-thread work in each frame in which a finger moved. */
  readonly work: number[];
  /** The longest task of all. */
  readonly longest: number;
  /** The longest task before `endOfRace`. */
  readonly longestRacing: number;
}

const END_OF_RACE = 'end of the race';

/** Notes in the trace that whatever follows is the call and its verdict. */
export function endOfRace({ page }: Device): Promise<void> {
  return page.evaluate((label) => console.timeStamp(label), END_OF_RACE);
}

/** What the page's main thread does while `act` runs, from Chromium's own trace. */
export async function traceFrames(
  { browser, page }: Device,
  act: () => Promise<void>,
): Promise<Frames> {
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  const trace = (await browser.stopTracing()).toString();
  return framesOf((JSON.parse(trace) as { traceEvents: TraceEvent[] }).traceEvents);
}

/** A frame is all the main thread's tasks up to one that commits a picture. */
function framesOf(events: readonly TraceEvent[]): Frames {
  const isMove = (event: TraceEvent): boolean => event.args?.data?.type === 'pointermove';
  const thread = events.find(isMove);
  const main = events.filter(({ pid, tid }) => pid === thread?.pid && tid === thread.tid);
  const marks = main.filter((event) => isMove(event) || event.name === 'Commit');
  const raceEnd = main.find(({ args }) => args?.data?.message === END_OF_RACE)?.ts ?? Infinity;
  const work: number[] = [];
  let [sum, moved, longest, longestRacing, end] = [0, false, 0, 0, 0];
  for (const { ts, dur = 0 } of main
    .filter(({ name }) => name === 'RunTask')
    .sort((a, b) => a.ts - b.ts)) {
    if (ts < end) continue;
    // What ran more than a frame before belongs to no frame.
    if (!moved && ts - end > FRAME * 1000) sum = 0;
    end = ts + dur;
    const inside = marks.filter((mark) => mark.ts >= ts && mark.ts <= end);
    sum += dur / 1000;
    longest = Math.max(longest, dur / 1000);
    if (ts < raceEnd) longestRacing = longest;
    moved ||= inside.some(isMove);
    if (!inside.some(({ name }) => name === 'Commit')) continue;
    if (moved) work.push(sum);
    [sum, moved] = [0, false];
  }
  return { work, longest, longestRacing };
}
