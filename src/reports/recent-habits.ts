import type { Idea } from '../cards/ideas.js';
import type { Result } from '../protocol/class.js';
import { habitsOf, type Habit } from './habits.js';

/** A mistake that is older than this is not held against a pupil. */
export const HABIT_WEEKS = 8;

const WEEK_MS = 7 * 86_400_000;

/** The idea whose lesson deals with each habit. */
const HABIT_IDEAS = {
  mirror: 'mirrors',
  'hidden-stack': 'hidden',
  colours: 'mixing',
} as const satisfies Record<Habit['habit'], Idea>;

/** A pupil's habits of the last weeks, each with when it was last seen. */
export function recentHabits(results: readonly Result[], now: number): (Habit & { at: number })[] {
  const recent = results.filter(({ at }) => now - at < HABIT_WEEKS * WEEK_MS);
  return habitsOf(recent).map((habit) => ({
    ...habit,
    at: recent[habit.example.index]?.at ?? now,
  }));
}

/** The ideas of those habits, that of the commonest first. */
export function habitIdeas(results: readonly Result[], now: number): Idea[] {
  return recentHabits(results, now).map(({ habit }) => HABIT_IDEAS[habit]);
}
