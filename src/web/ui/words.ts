import { tableText } from '../../text/table/index.js';
import { formatSeconds } from '../platform/format.js';
import { words } from '../platform/words.js';

export const tableWords = words(tableText);

/** "12.3 s" */
export function formatTime(milliseconds: number, digits = 1): string {
  return tableWords.value.seconds(formatSeconds(milliseconds, digits));
}
