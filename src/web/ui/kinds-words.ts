import { kindsText } from '../../text/kinds/index.js';
import { words } from '../platform/words.js';

export const kindsWords = words(kindsText);
