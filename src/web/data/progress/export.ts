import type { Report } from '../../../protocol/report.js';
import { listDecks } from '../decks/store.js';
import { keptReport } from '../reports/store.js';
import { formatProgressFile, MAX_FILE_BYTES, MOST_REPORTS } from './file.js';
import type { FilePlayer } from './player-schema.js';
import { NO_PROGRESS } from './progress.js';
import { readProgress } from './store.js';

/** For the commas between reports, and a longer checksum. */
const SPARE_BYTES = 1_000 + MOST_REPORTS;

export interface Exported {
  readonly text: string;
  /** The ids of the reports that did not fit. */
  readonly rest: readonly string[];
}

/**
 * One file, with as many of these reports as an import takes. Only the first is given the present
 * player, and has their progress and the decks.
 */
export async function exportFile(
  ids: readonly string[],
  player: FilePlayer | null,
  load = keptReport,
): Promise<Exported> {
  const isFirst = player !== null;
  const about = player ?? undefined;
  const [progress, decks] = isFirst ? [readProgress(), listDecks()] : [NO_PROGRESS, []];
  const reports: Report[] = [];
  let space =
    MAX_FILE_BYTES - SPARE_BYTES - bytesIn(formatProgressFile(progress, decks, [], about));
  let taken = 0;
  for (const id of ids.slice(0, MOST_REPORTS)) {
    const report = await load(id);
    space -= bytesIn(JSON.stringify(report ?? ''));
    // A later file takes at least one, so that the files come to an end.
    if (space < 0 && (isFirst || taken > 0)) break;
    if (report) reports.push(report);
    taken++;
  }
  return { text: formatProgressFile(progress, decks, reports, about), rest: ids.slice(taken) };
}

function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}
