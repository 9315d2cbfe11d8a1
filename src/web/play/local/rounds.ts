import { keepsRecord } from '../../../cards/card.js';
import { checksum } from '../../../cards/random.js';
import type { View } from '../../../match/view.js';
import { addProgress, claimRound, recordSolve } from '../../data/progress/store.js';
import { hadHelp, noteHelp } from './help.js';
import { recordLap } from './pace.js';

/** Counts the round whose result a view shows, and the match if that round ended it. Once each. */
export function recordRound(view: View): void {
  const { result, own, seats, set } = view;
  const champion = isWalkover(view) ? null : view.champion;
  if (!result || !own) return;
  const { round, card, duration, winner } = result;
  // A match has no id that a page knows, but no two rounds share a card and all their times.
  const identity = [own.seat, round, card.pattern, duration, ...result.calls.map((c) => c.time)];
  if (!claimRound(checksum(identity.join()).toString(36))) return;
  // A party shows a player no seat but their own. Among so many, not being first is no defeat.
  const hasRivals = seats.length > 1;
  if (hasRivals) recordLap(result, set, own.seat);

  const calls = result.calls.filter(({ seat }) => seat === own.seat);
  const right = calls.find(({ verdict }) => verdict === 'correct');
  const wrongCalls = calls.length - (right ? 1 : 0);
  if (right) {
    const outlines = seats.some(({ seat, handicap }) => seat === own.seat && handicap.outlines);
    const hinted = outlines || hadHelp(set, card.pattern);
    const fresh = !keepsRecord(card);
    recordSolve({ ...card, set, time: right.time, wrongCalls, hinted, fresh });
  } else noteHelp(set, card.pattern);
  const lostTo = (seat: number | null): number => Number(seat !== null && seat !== own.seat);
  const standing = {
    roundsWon: Number(winner === own.seat),
    roundsLost: lostTo(winner),
    matchesWon: Number(champion === own.seat),
    matchesLost: lostTo(champion),
  };
  addProgress({}, { wrongCalls: right ? 0 : wrongCalls, ...(hasRivals && standing) });
}

/** Counts, once, a match that the viewer won because every rival had gone. */
export function recordWalkover(view: View, roomCode: string | null): void {
  if (!isWalkover(view) || view.champion !== view.own?.seat) return;
  const id = checksum([roomCode, view.round].join()).toString(36);
  if (claimRound(id)) addProgress({}, { matchesWon: 1 });
}

function isWalkover({ champion, seats, cardsToWin }: View): boolean {
  return seats.some(({ seat, cards }) => seat === champion && cards < cardsToWin);
}
