import { ideasOf, type Idea } from '../../../cards/ideas.js';
import { isInRound, topCard, type Match, type RoundRecord } from '../../../match/match.js';
import { playedIn } from '../../../match/party-score.js';
import { attemptIn } from '../../../reports/attempts.js';
import type { RoomState } from '../../room/draft.js';
import type { Roster } from '../../room/roster.js';
import type { ClassChange } from '../../store/class-parties.js';
import { pupilsIn } from './pupils.js';
import { reportIdOf } from './roster.js';

/**
 * Works out what a class keeps of its party (K6). What it notes of the round in play needs no
 * storing, since a restart voids that round.
 */
export class Recorder {
  #round = 0;
  #ideas: readonly Idea[] = [];
  #seats: Match['seats'] | undefined;
  /** The seats that have had outlines on the card in play. */
  readonly #outlined = new Set<number>();

  /** Called after every step. */
  note(match: Match | null): void {
    if (!match || !isInRound(match)) return;
    if (match.round.number !== this.#round) {
      // The solver runs during the countdown, when nobody waits for it.
      this.#ideas = ideasOf(topCard(match), match.set);
      [this.#round, this.#seats] = [match.round.number, undefined];
      this.#outlined.clear();
    }
    if (match.phase !== 'racing' || match.seats === this.#seats) return;
    this.#seats = match.seats;
    for (const { seat, handicap } of match.seats) if (handicap.outlines) this.#outlined.add(seat);
  }

  /** `round` is the one that this change ends. */
  changeOf(before: RoomState, after: RoomState, round?: RoundRecord): ClassChange | undefined {
    const { roster, match } = after;
    if (!roster.class) return undefined;
    const isOver = Boolean(match?.ending);
    return {
      id: roster.class.id,
      isOver: isOver === Boolean(before.match?.ending) ? undefined : isOver,
      handicaps: newHandicaps(before.roster, roster),
      results: match && round?.attendance ? this.#resultsOf(roster, match, round) : [],
    };
  }

  #resultsOf(roster: Roster, match: Match, round: RoundRecord): ClassChange['results'] {
    const { card, duration, traces } = round;
    const shared = {
      from: 'party',
      work: reportIdOf(match),
      index: playedIn(match.past).length - 1,
      at: Date.now(),
      set: match.set,
      card,
      ideas: this.#ideas,
      hints: 0,
      late: false,
      duration,
    } as const;
    return pupilsIn(roster).flatMap(({ number, seat }) => {
      if (seat === undefined) return [];
      const { result, time, wrongCalls, trace } = attemptIn(round, seat, traces);
      if (result === 'absent') return [];
      const cloth = trace.at(-1)?.layout ?? '';
      const outlines = this.#outlined.has(seat);
      return { ...shared, pupil: number, result, time, wrongCalls, outlines, cloth, trace };
    });
  }
}

function newHandicaps(before: Roster, after: Roster): ClassChange['handicaps'] {
  if (before.class === after.class) return [];
  const was = new Map(pupilsIn(before).map(({ number, handicap }) => [number, handicap]));
  return pupilsIn(after).filter(
    ({ number, handicap }) => handicap !== (was.get(number) ?? handicap),
  );
}
