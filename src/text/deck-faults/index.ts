import type { Catalogue } from '../language.js';
import type en from './en.js';

export type DeckFaultText = typeof en;

/** The words for what `parseDeckFile`, `whyUnbuildable` and `repeatsIn` find. */
export const deckFaultText: Catalogue<DeckFaultText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};

/** A code, with the values that its message takes. */
type Coded<Messages> = {
  [Code in keyof Messages]: Messages[Code] extends (values: infer Values) => string
    ? Values & { readonly code: Code }
    : never;
}[keyof Messages];

type Cause = Coded<DeckFaultText['causes']>;
type Problem = Coded<DeckFaultText['problems']> | { code: 'unbuildable'; cause: Cause };
type Fault = Problem & Parameters<DeckFaultText['at']>[0];

/** Why a card cannot be built, as a sentence. */
export function describeCause(text: DeckFaultText, cause: Cause): string {
  return text.causes[cause.code](cause as never);
}

/** A fault of a deck file with its line and card. It holds users' text: show it as text. */
export function describeFault(text: DeckFaultText, fault: Fault): string {
  const what =
    fault.code === 'unbuildable'
      ? text.unbuildable(describeCause(text, fault.cause))
      : text.problems[fault.code](fault as never);
  return fault.line === null ? what : text.at(fault, what);
}
