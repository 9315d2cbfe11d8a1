import { soloText } from '../../../text/solo/index.js';
import { words } from '../../platform/words.js';

export const soloWords = words(soloText);
