import { msg, t } from '@lingui/core/macro';
import type { Call, RoundResult } from '../../../match/match.js';
import { judge } from '../../../rules/judge.js';
import type { Layout } from '../../../rules/layout.js';
import { formatList } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { isolated, seatName } from './names.js';
import { gapOf } from './story.js';
import { timeText } from './summary.js';
import type { Table } from './table.js';

const VOID_HEADLINES = {
  'all-aside': msg`Nobody built this one`,
  disconnected: msg`No winner: the racers lost their connection`,
  skipped: msg`Card skipped`,
  restart: msg`No winner: the server restarted or froze`,
};

const VERDICT_REASONS = {
  correct: msg`That’s right!`,
  overstacked: msg`Three Kumi lie on one cell.`,
  incomplete: msg`All six Kumi must be used.`,
  mirrored: msg`That’s the card’s mirror image.`,
  'wrong-colours': msg`Right shape, wrong colours.`,
  'wrong-shape': msg`That’s not the card’s shape.`,
};

// What the screen shows and the screen reader says, worded in one place.

export function roundHeadline(table: Table, result: RoundResult): string {
  if (table.headlineOf) return table.headlineOf(result);
  if (result.winner !== null) return takesLine(table, result.winner);
  return table.voidHeadline?.(result.round) ?? say(VOID_HEADLINES[result.reason]);
}

export function takesLine(table: Table, winner: number): string {
  if (winner === table.view.value.own?.seat) return t`You take the card!`;
  return t`${{ name: isolated(seatName(table, winner)) }} takes the card`;
}

export function matchHeadline(table: Table, champion: number): string {
  if (champion === table.view.value.own?.seat) return t`You win the match!`;
  return t`${{ name: isolated(seatName(table, champion)) }} wins the match!`;
}

/** The reason for a wrong call, and what follows from it. */
export function wrongCallLines({ verdict, forgiven, coveredWrong, cells }: Call): [string, string] {
  const inSight = !coveredWrong || cells.length > 0;
  const reasons = [
    inSight && say(VERDICT_REASONS[verdict]),
    coveredWrong && t`One of the “?” cells is wrong.`,
  ];
  return [
    reasons.filter(Boolean).join(' '),
    forgiven ? t`Mend it and call again!` : t`You’re set aside until the next card.`,
  ];
}

/** The same for a screen reader, which also names the cells that the picture marks. */
export function wrongCallSpeech(call: Call): string {
  const where = call.cells.length > 0 ? t`Look at ${{ cells: formatList(call.cells) }}.` : '';
  return [...wrongCallLines(call), where].join(' ');
}

/** How near the viewer came, given their cloth as it was when the round ended. */
export function closenessLine(table: Table, result: RoundResult, cloth: Layout): string | null {
  const { own, seats } = table.view.value;
  if (!own || seats.length < 2 || result.winner === own.seat) return null;
  const gap = gapOf(result, own.seat);
  if (gap !== null) return t`You were right too, ${{ time: timeText(gap) }} later`;
  const call = result.calls.findLast(({ seat }) => seat === own.seat);
  if (call && !call.forgiven)
    return t`${{ name: t`You` }}: ${{ message: say(VERDICT_REASONS[call.verdict]) }}`;
  if (cloth.length === 0) return null;
  const built = judge(result.card.pattern, cloth).verdict === 'correct';
  if (!built) return t`You had ${{ kumi: cloth.length }} of 6 Kumi down`;
  // A restart loses a call that was held, and a reloaded page cannot tell whether there was one.
  if (result.winner === null && result.reason === 'restart')
    return t`You had it! But this round doesn’t count`;
  return table.hasLateCall?.(result.round)
    ? t`You had it! Your call came too late`
    : t`You had it! Only the call was missing`;
}

export function matchPointLine(table: Table, seat: number): string {
  if (seat === table.view.value.own?.seat) return t`One more card and you win!`;
  return t`Match point for ${{ name: isolated(seatName(table, seat)) }}!`;
}
