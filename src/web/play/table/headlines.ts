import type { Call, RoundResult } from '../../../match/match.js';
import { judge } from '../../../rules/judge.js';
import type { Layout } from '../../../rules/layout.js';
import { tableWords } from '../../ui/words.js';
import { isolated, seatName } from './names.js';
import { gapOf } from './story.js';
import { timeText } from './summary.js';
import type { Table } from './table.js';

// What the screen shows and the screen reader says, worded in one place.

export function roundHeadline(table: Table, result: RoundResult): string {
  if (table.headlineOf) return table.headlineOf(result);
  if (result.winner !== null) return takesLine(table, result.winner);
  return table.voidHeadline?.(result.round) ?? tableWords.value.voids[result.reason];
}

export function takesLine(table: Table, winner: number): string {
  const t = tableWords.value;
  if (winner === table.view.value.own?.seat) return t.youTake;
  return t.takes(isolated(seatName(table, winner)));
}

export function matchHeadline(table: Table, champion: number): string {
  const t = tableWords.value;
  if (champion === table.view.value.own?.seat) return t.youWin;
  return t.wins(isolated(seatName(table, champion)));
}

/** The reason for a wrong call, and what follows from it. */
export function wrongCallLines({ verdict, forgiven, coveredWrong, cells }: Call): [string, string] {
  const t = tableWords.value;
  const inSight = !coveredWrong || cells.length > 0;
  const reasons = [inSight && t.reasons[verdict], coveredWrong && t.coveredWrong];
  return [reasons.filter(Boolean).join(' '), forgiven ? t.tryAgain : t.satOut];
}

/** How near the viewer came, given their cloth as it was when the round ended. */
export function closenessLine(table: Table, result: RoundResult, cloth: Layout): string | null {
  const t = tableWords.value;
  const { own, seats } = table.view.value;
  if (!own || seats.length < 2 || result.winner === own.seat) return null;
  const gap = gapOf(result, own.seat);
  if (gap !== null) return t.behind(timeText(gap));
  const call = result.calls.findLast(({ seat }) => seat === own.seat);
  if (call && !call.forgiven) return t.to(t.you, t.reasons[call.verdict]);
  if (cloth.length === 0) return null;
  const built = judge(result.card.pattern, cloth).verdict === 'correct';
  return built ? t.hadIt : t.hadDown(cloth.length);
}

export function matchPointLine(table: Table, seat: number): string {
  const t = tableWords.value;
  if (seat === table.view.value.own?.seat) return t.yourMatchPoint;
  return t.matchPointFor(isolated(seatName(table, seat)));
}
