import { msg, plural, t } from '@lingui/core/macro';
import type { Report } from '../../protocol/report.js';
import type { ReportSummary } from '../data/reports/store.js';
import { dateLocale } from '../platform/format.js';
import { say } from '../platform/i18n.js';
import { lookOf } from '../ui/look-name.js';

const TEAM_NAMES = [msg`Suns`, msg`Moons`, msg`Clovers`, msg`Rockets`, msg`Apples`, msg`Rainbows`];
const TEAM_EMBLEMS = ['🌞', '🌙', '🍀', '🚀', '🍎', '🌈'];

/** So that every player has a face, and a generated name that can be worded. */
export function withKnownLooks(report: Report): Report {
  return { ...report, players: report.players.map((one) => ({ ...one, look: lookOf(one) })) };
}

export function dateOf({ at }: Pick<Report, 'at'>): string {
  return new Date(at ?? 0).toLocaleString(dateLocale(), {
    dateStyle: 'full',
    timeStyle: 'short',
  });
}

export function sizeOf({ players, cards }: ReportSummary): string {
  return t`${plural(players, { one: '# player', other: '# players' })}, ${plural(cards, { one: '# card', other: '# cards' })}`;
}

/** A card by its place in the party, from 1. */
export function cardTitle(number: number): string {
  return t({ message: `Card ${number}`, context: 'report' });
}

export function teamEmblem(team: number): string {
  return TEAM_EMBLEMS[team - 1] ?? '';
}

export function teamName(team: number): string {
  const name = TEAM_NAMES[team - 1];
  return name ? say(name) : String(team);
}

export function wrongCallsLine(calls: number): string {
  return t({
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-template-expression -- The macro needs it.
    message: `${plural(calls, { one: '# wrong call', other: '# wrong calls' })}`,
    context: 'party',
  });
}

export function pointsLine(points: number): string {
  return plural(points, { one: '# point', other: '# points' });
}

/** Beside a player of a class's party who came with no pass (K6). */
export function guestLabel(): string {
  return t`Guest, not recorded`;
}
