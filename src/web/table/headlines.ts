import type { Call, RoundResult } from '../../match/match.js';
import { tableWords } from '../cloth/speech.js';
import { isolated, seatName } from './names.js';
import type { Table } from './table.js';

// What the screen shows and the screen reader says, worded in one place.

export function roundHeadline(table: Table, result: RoundResult): string {
  const t = tableWords.value;
  if (result.winner === null) return t.voids[result.reason];
  if (result.winner === table.view.value.own?.seat) return t.youTake;
  return t.takes(isolated(seatName(table, result.winner)));
}

export function matchHeadline(table: Table, champion: number): string {
  const t = tableWords.value;
  if (champion === table.view.value.own?.seat) return t.youWin;
  return t.wins(isolated(seatName(table, champion)));
}

/** The reason for a wrong call, and what follows from it. */
export function wrongCallLines({ verdict, forgiven }: Call): [string, string] {
  const t = tableWords.value;
  return [t.reasons[verdict], forgiven ? t.tryAgain : t.satOut];
}
