import { dealerText } from '../../text/dealer/index.js';
import { words } from '../app/words.js';

export const dealerWords = words(dealerText);
