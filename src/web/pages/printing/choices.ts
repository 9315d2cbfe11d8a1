import { DEFAULT_CHOICES, type Choices, type Paper } from '../../../print/options.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Language } from '../../../text/language.js';
import { preferences } from '../../data/preferences.js';
import { language } from '../../platform/i18n.js';
import { slot } from '../../platform/storage.js';

/** `set` picks the built-in deck. */
export type PrintChoices = Choices & { readonly set: SetName };

/** `kumi.print-choices`, format 1. */
interface StoredPrintChoices {
  readonly set?: SetName;
  readonly paper?: 'a4' | 'letter';
  readonly language?: Language;
  readonly parts?: readonly ('cards' | 'rules' | 'cloths' | 'worksheet' | 'answers' | 'packs')[];
  readonly packs?: number;
  readonly cellSize?: number;
  readonly marks?: boolean;
  readonly backs?: boolean;
}

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE|PR)\b/i;
const stored = slot<StoredPrintChoices>('print-choices', 1);

/** Only what the player has chosen is stored, so the rest keeps following the page. */
export function printChoices(): PrintChoices {
  const paper: Paper = LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4';
  const { marks } = preferences.value;
  const usual = { ...DEFAULT_CHOICES, paper, marks, language: language.value };
  return { ...usual, set: 'classic', ...stored.read() };
}

export function choosePrint(change: Partial<PrintChoices>): PrintChoices {
  stored.update((before) => ({ ...before, ...change }));
  return printChoices();
}
