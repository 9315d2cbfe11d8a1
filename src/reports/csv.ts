import Papa from 'papaparse';
import type { Report, ReportPlayer } from '../protocol/report.js';

const COLUMNS = ['player', 'card', 'pattern', 'result', 'seconds', 'wrong_calls', 'points', 'team'];

/** What a spreadsheet takes for the start of a formula. A Japanese one reads the wide signs too. */
const FORMULA = /^\s*[=+\-@＝＋－−＠]|^[\t\r]/;
/** A spreadsheet may split at another separator than ours, and find a formula after it. */
const INNER_FORMULA = /([,;\t])(?=["\s]*[=+\-@＝＋－−＠])/g;

export interface CsvOptions {
  readonly nameOf?: (player: ReportPlayer) => string;
  readonly separator?: string;
  readonly decimalMark?: string;
  /** Excel needs a byte order mark to read a file as UTF-8. */
  readonly bom?: boolean;
}

/** A row for each player and card. The defaults are those of `api/report`. */
export function reportCsv(report: Report, options: CsvOptions = {}): string {
  const { nameOf = englishName, separator = ',', decimalMark = '.', bom = false } = options;
  const rows = report.players.flatMap((player) => {
    const name = nameOf(player).replace(INNER_FORMULA, "$1'");
    return player.attempts.map(({ result, time, wrongCalls, points }, i) => [
      name,
      i + 1,
      report.cards[i]?.card.pattern,
      result,
      time === null ? '' : (time / 1000).toFixed(2).replace('.', decimalMark),
      wrongCalls.length,
      points,
      player.team,
    ]);
  });
  const csv = Papa.unparse([COLUMNS, ...rows], { delimiter: separator, escapeFormulae: FORMULA });
  return `${bom ? '\ufeff' : ''}${csv}\r\n`;
}

/** The ids of colours and faces are English words. */
function englishName({ name, look }: ReportPlayer): string {
  return name ?? `${look.colour} ${look.face}`.replace(/\b\w/g, (first) => first.toUpperCase());
}
