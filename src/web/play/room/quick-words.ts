import { quickText } from '../../../text/quick/index.js';
import { words } from '../../platform/words.js';

export const quickWords = words(quickText);
