import { checksum } from '../../cards/random.js';
import type { View } from '../../match/view.js';
import { addProgress, claimRound, recordSolve } from './store.js';

/** Counts the round whose result a view shows, and the match if that round ended it. Once each. */
export function recordRound({ result, own, seats, set, champion }: View): void {
  if (!result || !own || seats.length < 2) return;
  const { round, card, duration, winner } = result;
  // A match has no id that a page knows, but no two rounds share a card and all their times.
  const identity = [own.seat, round, card.pattern, duration, ...result.calls.map((c) => c.time)];
  if (!claimRound(checksum(identity.join()).toString(36))) return;

  const calls = result.calls.filter(({ seat }) => seat === own.seat);
  const right = calls.find(({ verdict }) => verdict === 'correct');
  const wrongCalls = calls.length - (right ? 1 : 0);
  if (right) {
    const hinted = seats.some(({ seat, handicap }) => seat === own.seat && handicap.outlines);
    recordSolve({ ...card, set, time: right.time, wrongCalls, hinted, fresh: card.name === null });
  }
  const lostTo = (seat: number | null): number => Number(seat !== null && seat !== own.seat);
  addProgress(
    {},
    {
      wrongCalls: right ? 0 : wrongCalls,
      roundsWon: Number(winner === own.seat),
      roundsLost: lostTo(winner),
      matchesWon: Number(champion === own.seat),
      matchesLost: lostTo(champion),
    },
  );
}
