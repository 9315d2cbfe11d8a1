import { togetherText } from '../../text/together/index.js';
import { words } from '../app/words.js';

export const togetherWords = words(togetherText);
