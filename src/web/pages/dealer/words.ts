import { dealerText } from '../../../text/dealer/index.js';
import { words } from '../../platform/words.js';

export const dealerWords = words(dealerText);
