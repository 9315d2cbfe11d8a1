import type { Phase } from '../../match/match.js';
import { DURATIONS } from '../../match/timing.js';
import { kumiIn, layoutAt } from '../../match/trace.js';
import type { SeatView, View } from '../../match/view.js';
import { GHOST_SEAT, isRacing, isSolved, OWN_SEAT, recordOf, type Ghost, type Run } from './run.js';

function phaseOf(run: Run, justSolved: boolean): Phase {
  if (run.ended) return justSolved ? 'verdict' : 'over';
  if (run.begun === null) return 'turning';
  return run.clock < 0 ? 'countdown' : 'racing';
}

/** A run as the table screen knows a match. Of a ghost it shows only how many Kumi are down (J11). */
export function viewOfRun(run: Run, ghost: Ghost | undefined, justSolved: boolean): View {
  const phase = phaseOf(run, justSolved);
  const result = run.ended ? recordOf(run, ghost) : null;
  const ghostDone = ghost !== undefined && run.clock >= ghost.time;
  const winner = result ? result.winner : ghostDone ? GHOST_SEAT : null;
  const seatView = (seat: number, layout: string): SeatView => ({
    seat,
    bot: null,
    handicap: {},
    cards: seat === winner ? 1 : 0,
    aside: false,
    connected: true,
    placed: kumiIn(layout),
  });
  return {
    phase,
    round: run.round,
    set: run.set,
    cardsToWin: 1,
    paused: run.paused,
    clock: phase === 'countdown' ? DURATIONS.countdown + run.clock : run.clock,
    deck: 1,
    turner: OWN_SEAT,
    card: isRacing(run) ? run.card : null,
    seats: [
      seatView(OWN_SEAT, layoutAt(run.trace, run.clock)),
      ...(ghost ? [seatView(GHOST_SEAT, layoutAt(ghost.trace, run.clock))] : []),
    ],
    result,
    champion: null,
    own: {
      seat: OWN_SEAT,
      standing: !run.ended ? 'racing' : isSolved(run) ? 'called' : 'aside',
      wrongCall: isSolved(run) ? null : run.call,
      turnWait: phase === 'turning' ? 0 : null,
      skipWait: null,
      lockWait: 0,
      outlines: null,
    },
  };
}
