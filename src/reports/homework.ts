// Who has done a homework (K4), as far as their results have arrived.
import type { Idea } from '../cards/ideas.js';
import type { HomeworkSummary } from '../protocol/class.js';

export interface Handed<Pupil> {
  readonly pupil: Pupil;
  /** Someone who has given a card up has finished it, and has not built it. */
  readonly finished: number;
  readonly built: number;
  readonly late: number;
}

/** Those who have the homework, by how far they are. Each group keeps the order of `pupils`. */
export function whoHasDone<Pupil extends { readonly number: number }>(
  { cards, progress }: Pick<HomeworkSummary, 'cards' | 'progress'>,
  pupils: readonly Pupil[],
): Record<'all' | 'done' | 'begun' | 'nothing', Handed<Pupil>[]> {
  const byNumber = new Map(progress.map((row) => [row[0], row]));
  const all = pupils.flatMap((pupil) => {
    const row = byNumber.get(pupil.number);
    return row ? [{ pupil, finished: row[1], built: row[2], late: row[3] }] : [];
  });
  return {
    all,
    done: all.filter(({ finished }) => finished >= cards),
    begun: all.filter(({ finished }) => finished > 0 && finished < cards),
    nothing: all.filter(({ finished }) => finished === 0),
  };
}

/** Whether a pupil has yet to finish some homework of the idea's lesson. */
export function isWaiting(
  homework: readonly HomeworkSummary[],
  pupil: number,
  idea: Idea,
): boolean {
  return homework.some(
    ({ withdrawn, topic, cards, progress }) =>
      !withdrawn &&
      topic.kind === 'lesson' &&
      topic.idea === idea &&
      progress.some(([number, finished]) => number === pupil && finished < cards),
  );
}
