import { setUpText } from '../../text/set-up/index.js';
import { words } from '../platform/words.js';

export const setUpWords = words(setUpText);
