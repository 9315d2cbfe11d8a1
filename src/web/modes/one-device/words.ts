import { togetherText } from '../../../text/together/index.js';
import { words } from '../../platform/words.js';

export const togetherWords = words(togetherText);
