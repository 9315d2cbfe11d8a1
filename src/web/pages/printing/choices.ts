import type { CardChoice } from '../../../cards/deal.js';
import type { Idea } from '../../../cards/ideas.js';
import {
  DEFAULT_CHOICES,
  PRINTED_LANGUAGES,
  type Choices,
  type Paper,
} from '../../../print/options.js';
import { DEFAULT_SET } from '../../../rules/kumi.js';
import { bestLanguage, isTagOf, type Language } from '../../../text/language.js';
import { preferences } from '../../data/preferences.js';
import type { StoredCardChoice } from '../../data/stored-choices.js';
import { language } from '../../platform/i18n.js';
import { slot } from '../../platform/storage.js';
import { isPrintable } from './kept-decks.js';

/** `kumi.print-choices`, format 1. */
interface StoredPrintChoices extends Partial<StoredCardChoice> {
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
export function printChoices(): Choices {
  const paper: Paper = LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4';
  const { marks } = preferences.value;
  const chosen = stored.read();
  return {
    ...DEFAULT_CHOICES,
    paper,
    marks,
    ...chosen,
    language: printedLanguage(chosen?.language),
  };
}

/** The first that the PDF can be in: the chosen one, the page's, or one of the browser's list. */
function printedLanguage(chosen: Language | undefined): Language {
  const tags = [chosen ?? [], language.value, navigator.languages].flat();
  return bestLanguage(tags.filter((tag) => PRINTED_LANGUAGES.some((one) => isTagOf(one, tag))));
}

export function choosePrint(change: Partial<Choices & CardChoice>): Choices {
  stored.update((before) => ({ ...before, ...change }));
  return printChoices();
}

/** What a lesson starts with. A worksheet cannot turn face down, so Memory gets cards. */
export function lessonParts(idea: Idea): Choices['parts'] {
  return [idea === 'memory' ? 'cards' : 'worksheet', 'answers'];
}

/** The cards last chosen, or a link's deck, which does not take on another's variant. */
export function cardChoice(linked: string | undefined): CardChoice {
  const last = stored.read() ?? {};
  const { set = DEFAULT_SET, level = 'mixed', fresh = false, idea = null } = last;
  const deckId = linked ?? last.deckId ?? null;
  const kind = deckId === (last.deckId ?? null) ? (last.kind ?? null) : null;
  const choice = { set, level, fresh, deckId, kind, idea };
  return isPrintable(choice) ? choice : { ...choice, deckId: null, kind: null };
}
