import { soloText } from '../../../text/solo/index.js';
import { words } from '../../platform/words.js';

export const soloWords = words(soloText);

/** "1:05", as on a clock. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
