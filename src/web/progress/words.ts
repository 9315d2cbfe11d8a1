import { progressText } from '../../text/progress/index.js';
import { words } from '../app/words.js';
import { formatSeconds } from '../table/clock.js';

export const progressWords = words(progressText);

export function seconds(milliseconds: number, digits = 1): string {
  return progressWords.value.seconds(formatSeconds(milliseconds, digits));
}
