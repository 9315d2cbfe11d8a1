import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { FILLS, markInkOn } from '../../../art/palette.js';
import type { Colour } from '../../../rules/colour.js';
import { dateLocale } from '../../platform/format.js';
import { Icon } from '../../ui/icon.js';
import { dateOfDay } from './dates.js';
import './week.css';

/** From Monday, which day 0 was. */
const COLOURS: readonly Colour[] = ['V', 'G', 'M', 'C', 'Y', 'M', 'O'];

/** The glass of a day's `.day-pane`, once it is lit. */
export function paneOf(day: number): Record<string, string> {
  const colour = COLOURS.at(day % COLOURS.length) ?? 'Y';
  return { '--glass': FILLS[colour], '--on-glass': markInkOn(colour) };
}

export function streakLine(days: number): string {
  return t`${plural(days, { one: '# day', other: '# days' })} in a row`;
}

interface WeekProps {
  /** Those that count for the streak. */
  days: ReadonlySet<number>;
  today: number;
  /** Told under the panes. */
  streak?: number;
}

/** The last seven days as panes of glass, each lit by one of its daily cards. */
export function Week({ days, today, streak }: WeekProps): JSX.Element {
  return (
    <div class="week">
      <ol aria-label={t`The last seven days`}>
        {[6, 5, 4, 3, 2, 1, 0].map((ago) => {
          const date = dateOfDay(today - ago);
          const letter = date.toLocaleDateString(dateLocale(), { weekday: 'narrow' });
          const weekday = date.toLocaleDateString(dateLocale(), { weekday: 'long' });
          const lit = days.has(today - ago);
          return (
            <li key={ago} aria-current={ago === 0 ? 'date' : undefined}>
              <span aria-hidden="true">{letter}</span>
              <span
                class={lit ? 'day-pane lit' : 'day-pane'}
                style={paneOf(today - ago)}
                role="img"
                aria-label={lit ? t`${{ weekday }}: built` : weekday}
              >
                {lit && <Icon icon="check" />}
              </span>
            </li>
          );
        })}
      </ol>
      {streak !== undefined && (
        <p class={streak > 0 ? 'streak-line' : 'quiet'}>
          {streak > 0 ? streakLine(streak) : t`Any card lights today’s pane`}
        </p>
      )}
    </div>
  );
}
