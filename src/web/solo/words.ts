import { soloText } from '../../text/solo/index.js';
import { words } from '../app/words.js';
import { tableWords } from '../cloth/speech.js';
import { formatSeconds } from '../table/clock.js';

export const soloWords = words(soloText);

/** "1:05", as on a clock. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "12.3 s" */
export function formatTime(milliseconds: number, digits = 1): string {
  return tableWords.value.seconds(formatSeconds(milliseconds, digits));
}
