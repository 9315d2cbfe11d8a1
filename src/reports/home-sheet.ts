import { IDEAS, type Idea } from '../cards/ideas.js';
import type { Result } from '../protocol/class.js';
import type { Pattern } from '../rules/pattern.js';
import { habitIdeas } from './recent-habits.js';
import { chiefNeed, isBuiltAlone, standingsOf } from './record.js';
import { weeksOf, type Week } from './weeks.js';

/** As many as leave the sheet on one page. */
const MOST = { pictures: 16, ideas: 4 };

export interface HomeSheet {
  readonly built: number;
  readonly alone: number;
  /** Of the cards built last. */
  readonly pictures: readonly Pattern[];
  /** The idea to try, and those met last, in the journey's order. */
  readonly ideas: readonly { readonly idea: Idea; readonly weeks: readonly Week[] }[];
  /** That of a need, or else of a habit, or else the one met last. */
  readonly toTry: Idea;
}

/** From one pupil's results alone, the oldest first. */
export function homeSheetOf(results: readonly Result[], now: number): HomeSheet {
  const built = results.filter(({ result }) => result === 'correct');
  const standings = standingsOf(results.map((one) => ({ ...one, isAlone: isBuiltAlone(one) })));
  const latestFirst = results.flatMap(({ ideas }) => ideas).reverse();
  const ofHabits = habitIdeas(results, now);
  const toTry = chiefNeed(standings, ofHabits) ?? ofHabits[0] ?? latestFirst[0] ?? IDEAS[0];
  const shown = [...new Set([toTry, ...latestFirst])]
    .filter((idea) => standings[idea])
    .slice(0, MOST.ideas);
  return {
    built: built.length,
    alone: built.filter(isBuiltAlone).length,
    pictures: [...new Set(built.map(({ card }) => card.pattern).reverse())].slice(0, MOST.pictures),
    ideas: IDEAS.filter((idea) => shown.includes(idea)).map((idea) => ({
      idea,
      weeks: weeksOf(results, idea),
    })),
    toTry,
  };
}
