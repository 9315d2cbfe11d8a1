import { plural, t } from '@lingui/core/macro';
import type { SetName } from '../../../rules/kumi.js';
import { SET_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';

/** A card's name, or else its number in the deck. `index` counts from 0. */
export function cardLabel({ name }: { readonly name: string | null }, index: number): string {
  return name ?? t`Card ${{ number: index + 1 }}`;
}

/** "12 cards · Classic". */
export function summaryOf(deck: { set: SetName; cards: readonly unknown[] }): string {
  return `${plural({ cards: deck.cards.length }, { one: '# card', other: '# cards' })} · ${say(SET_LABELS[deck.set])}`;
}

/** A user's name for a card or deck, set apart from the sentence around it. */
export function quoted(name: string): string {
  return t`“${{ name: `\u2068${name}\u2069` }}”`;
}
