// The query of the cards that a class has met. A card whose solution was shown says little of what
// a pupil can build alone (K7), so parties and homework keep clear of each other's.
import type { Pattern } from '../../rules/pattern.js';
import type { StoredHomework } from './class-homework.js';
import { resultOf } from './class-results.js';
import type { Db } from './class-rows.js';

/** So many of each pupil's latest results are looked at. */
const LATEST = 120;

/** Those played lately, and those of this homework unless it is withdrawn. The latest is last. */
export async function cardsMet(
  db: Db,
  classId: string,
  homework: readonly StoredHomework[],
): Promise<Pattern[]> {
  const rows = await db
    .selectFrom('pupils')
    .innerJoin('results', (join) =>
      join
        .onRef('results.class_id', '=', 'pupils.class_id')
        .onRef('results.pupil', '=', 'pupils.number'),
    )
    // Any one pupil's result tells the card.
    .select(({ fn }) => [fn.min('result').as('result'), fn.max('results.format').as('format')])
    .where('pupils.class_id', '=', classId)
    .where((row) => row('seq', '>=', row('tried', '-', LATEST)))
    .groupBy(['work', 'card'])
    .orderBy('card')
    .execute();
  const played = rows.map(resultOf);
  const set = homework
    .filter(({ withdrawn }) => !withdrawn)
    .flatMap(({ cards, setAt }) => cards.map(({ card }) => ({ card, at: setAt })));
  return [...set, ...played].sort((a, b) => a.at - b.at).map(({ card }) => card.pattern);
}
