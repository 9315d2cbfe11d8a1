import { printText } from '../../../text/print/index.js';
import { printingText } from '../../../text/printing/index.js';
import { words } from '../../platform/words.js';

export const printingWords = words(printingText);

/** The PDF's own words: the screen names its parts and warnings as the PDF and the command do. */
export const paperWords = words(printText);
