import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { DAILY_NAMES } from '../../../cards/daily.js';
import { directionOf } from '../../../text/direction.js';
import { dailyIn, daysOf, type Progress } from '../../data/progress/progress.js';
import { dateLocale } from '../../platform/format.js';
import { language } from '../../platform/i18n.js';
import {
  dateOfDay,
  firstDayOfWeek,
  monthsFrom,
  weeksAround,
  weekStart,
} from '../../play/solo/dates.js';
import { paneOf } from '../../play/solo/week.js';
import { Button } from '../../ui/button.js';
import { formatDay } from './labels.js';

interface MonthProps {
  progress: Progress;
  today: number;
  /** The chosen day, whose month is on show. */
  day: number;
  onDay: (day: number) => void;
}

/** A grid with one tab stop. Arrows, Home, End, Page Up and Page Down choose another day. */
export function Month({ progress, today, day, onDay }: MonthProps): JSX.Element {
  const firstDay = firstDayOfWeek(dateLocale());
  const [weeks, streakDays] = [weeksAround(day, firstDay), daysOf(progress)];
  const within = (other: number): number => Math.min(Math.max(other, 0), today);
  const inMonth = (other: number): boolean =>
    dateOfDay(other).getMonth() === dateOfDay(day).getMonth();
  const [titleId, chosen, byKey] = [useId(), useRef<HTMLElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (byKey.current) chosen.current?.focus();
    byKey.current = false;
  }, [day]);

  function onKey(event: KeyboardEvent): void {
    const right = directionOf(language.value) === 'rtl' ? -1 : 1;
    const moves: Record<string, number> = {
      ArrowLeft: day - right,
      ArrowRight: day + right,
      ArrowUp: day - 7,
      ArrowDown: day + 7,
      Home: weekStart(day, firstDay),
      End: weekStart(day, firstDay) + 6,
      PageUp: monthsFrom(day, -1),
      PageDown: monthsFrom(day, 1),
    };
    const next = moves[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    byKey.current = within(next) !== day;
    onDay(within(next));
  }

  function turn(months: number, icon: string, label: string): JSX.Element {
    const next = within(monthsFrom(day, months));
    // A disabled button would drop the focus as the last month is reached.
    return (
      <Button
        round
        icon={icon}
        aria-label={label}
        aria-disabled={inMonth(next)}
        instant
        onClick={() => !inMonth(next) && onDay(next)}
      />
    );
  }

  function cell(other: number): JSX.Element {
    const built = DAILY_NAMES.map((name) => dailyIn(progress, name, other) !== undefined);
    const count = built.filter(Boolean).length;
    const playable = within(other) === other;
    const label = [
      formatDay(other, { weekday: 'long', day: 'numeric', month: 'long' }),
      playable && t`${{ built: count }} of ${{ of: built.length }} solved`,
      count > 0 && !streakDays.has(other) && t`after the day`,
    ];
    return (
      <Button
        bare
        class={playable && streakDays.has(other) ? 'day-pane lit' : 'day-pane'}
        style={paneOf(other)}
        ref={other === day ? chosen : null}
        tabIndex={other === day ? 0 : -1}
        disabled={!playable}
        aria-label={label.filter(Boolean).join(', ')}
        aria-current={other === today ? 'date' : undefined}
        instant
        onClick={() => onDay(other)}
      >
        {dateOfDay(other).getDate()}
        <span>{playable && built.map((lit, i) => <i key={i} class={lit ? 'lit' : ''} />)}</span>
      </Button>
    );
  }

  return (
    <div class="month panel">
      <header>
        {turn(-1, 'back', t`Previous month`)}
        <h2 id={titleId} aria-live="polite">
          {formatDay(day, { month: 'long', year: 'numeric' })}
        </h2>
        {turn(1, 'forward', t`Next month`)}
      </header>
      <table role="grid" aria-labelledby={titleId} onKeyDown={onKey}>
        <thead>
          <tr>
            {weeks[0]?.map((other, i) => (
              <th key={i} scope="col" abbr={formatDay(other, { weekday: 'long' })}>
                {formatDay(other, { weekday: 'narrow' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((other) => (
                <td key={other} aria-selected={other === day}>
                  {inMonth(other) && cell(other)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
