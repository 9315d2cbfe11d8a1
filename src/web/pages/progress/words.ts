import { progressText } from '../../../text/progress/index.js';
import { words } from '../../platform/words.js';
import { formatSeconds } from '../../platform/format.js';

export const progressWords = words(progressText);

export function seconds(milliseconds: number, digits = 1): string {
  return progressWords.value.seconds(formatSeconds(milliseconds, digits));
}
