// Makes results of what a device says was played. Layouts are judged again, and times are taken on
// trust (K5).
import { extend, type Step, type Trace } from '../../match/trace.js';
import {
  keptCalls,
  type ReplayedResult,
  type Result,
  type Slips,
  type Try,
} from '../../protocol/class.js';
import { judge } from '../../rules/judge.js';
import type { SetName } from '../../rules/kumi.js';
import { formatLayout, parseLayout } from '../../rules/layout.js';
import { NotationError } from '../../rules/notation-error.js';
import { RefusalError } from '../base/refusal.js';
import type { NeedingCard, StoredHomework } from '../store/class-homework.js';
import type { PupilResult } from '../store/class-results.js';
import type { StoredSlips } from '../store/class-slips.js';
import { readCard } from './cards.js';
import type { GivenResult } from './schema.js';

const LONGEST_TRY = 24 * 3_600_000;

export function resultOfTry(given: Try, homework: StoredHomework, now: number): ReplayedResult {
  const { index, hints } = given;
  const { id, set, due } = homework;
  const needing = cardAt(homework, index);

  const wrongCalls: Result['wrongCalls'][number][] = [];
  let right: Step | undefined;
  for (const call of keptCalls(given.calls)) {
    const judged = judgeCall(call, needing.card, set);
    if (judged.verdict === 'correct') {
      right = { time: judged.time, layout: judged.layout };
      break;
    }
    wrongCalls.push(judged);
  }
  const steps = readTrace(given.trace.reduce(extend, []), set).filter(
    ({ time }) => time <= (right?.time ?? Infinity),
  );
  const trace = right && steps.at(-1)?.layout !== right.layout ? [...steps, right] : steps;
  const times = [...trace, ...wrongCalls].map(({ time }) => time);
  const at = momentOf(given.age, homework, now);
  return {
    from: 'homework',
    work: id,
    index,
    at,
    set,
    ...needing,
    result: right ? 'correct' : 'gave-up',
    time: right?.time ?? null,
    wrongCalls,
    hints,
    outlines: false,
    late: due !== null && at > due.at,
    duration: Math.max(readTime(given.duration), right?.time ?? 0, ...times),
    cloth: (trace.at(-1) ?? wrongCalls.at(-1))?.layout ?? '',
    trace,
  };
}

export function readSlips(given: Slips, homework: StoredHomework, now: number): StoredSlips {
  const { card } = cardAt(homework, given.index);
  const calls = given.calls
    .map((call) => ({
      ...judgeCall(call, card, homework.set),
      at: momentOf(call.age, homework, now),
    }))
    .filter(({ verdict }) => verdict !== 'correct');
  return { hints: given.hints.map((age) => momentOf(age, homework, now)), calls };
}

function cardAt({ cards }: StoredHomework, index: number): NeedingCard {
  const needing = cards[index];
  if (needing) return needing;
  throw new RefusalError('bad-message', { message: 'The homework has no such card.' });
}

function momentOf(age: number, { setAt }: StoredHomework, now: number): number {
  return Math.min(now, Math.max(setAt, Math.round(now - age)));
}

/** A result from a class's file, which anyone could have changed. */
export async function readResult(given: GivenResult): Promise<PupilResult> {
  const { set, result, time } = given;
  const needing = await readCard(given.card, set);
  if (!needing) throw new RefusalError('bad-card');
  if ((result === 'correct') !== (time !== null)) {
    throw new RefusalError('bad-message', { message: 'A card has a time if it was built.' });
  }
  return {
    ...given,
    ...needing,
    time: time === null ? null : readTime(time),
    wrongCalls: given.wrongCalls.map((call) => judgeCall(call, needing.card, set)),
    duration: readTime(given.duration),
    cloth: readLayout(given.cloth, set),
    trace: readTrace(given.trace, set),
  };
}

function judgeCall(call: Step, card: Result['card'], set: SetName): Result['wrongCalls'][number] {
  const layout = readLayout(call.layout, set);
  const { verdict } = judge(card.pattern, parseLayout(layout, set));
  return { verdict, layout, time: readTime(call.time) };
}

/** Its times never go back. */
function readTrace(trace: Trace, set: SetName): Step[] {
  let latest = 0;
  return trace.map(({ time, layout }) => {
    latest = Math.max(latest, readTime(time));
    return { time: latest, layout: readLayout(layout, set) };
  });
}

function readLayout(text: string, set: SetName): string {
  try {
    return formatLayout(parseLayout(text, set));
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    throw new RefusalError('bad-message', { message: 'A layout cannot be read with this set.' });
  }
}

function readTime(time: number): number {
  return Math.min(LONGEST_TRY, Math.max(0, Math.round(time)));
}
