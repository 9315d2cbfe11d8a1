import { journeyText } from '../../text/journey/index.js';
import { words } from '../platform/words.js';

export const journeyWords = words(journeyText);
