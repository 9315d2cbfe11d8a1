import { plural, t } from '@lingui/core/macro';
import type { Report } from '../../../../../protocol/report.js';
import { dateLocale } from '../../../../platform/format.js';

export function dateOf({ at }: Report): string {
  return new Date(at ?? 0).toLocaleString(dateLocale(), {
    dateStyle: 'full',
    timeStyle: 'short',
  });
}

export function sizeOf({ players, cards }: Report): string {
  return t`${plural({ players: players.length }, { one: '# player', other: '# players' })}, ${plural({ cards: cards.length }, { one: '# card', other: '# cards' })}`;
}

/** A card by its place in the party, from 1. */
export function cardTitle(number: number): string {
  return t({ message: `Card ${number}`, context: 'report' });
}
