import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAILY_NAMES, dailyPlan } from '../../../cards/daily.js';
import { LEVEL_LABELS } from '../../../text/labels.js';
import { dailyIn, daysOf, streakOf } from '../../data/progress/progress.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { today } from '../../data/today.js';
import { formatTime } from '../../platform/format.js';
import { amendEntry } from '../../platform/history.js';
import { say } from '../../platform/i18n.js';
import { useChild } from '../../play/solo/child.js';
import { isInHand } from '../../play/solo/daily.js';
import { lateNote } from '../../play/solo/late-note.js';
import { StarRow } from '../../play/solo/parts.js';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import { formatDate } from './dates.js';
import {
  CALENDAR_ROUTE,
  formatDay,
  routeTo,
  signOf,
  starsFor,
  streakLine,
  titleOf,
} from './labels.js';
import { Month } from './month.js';

export function CalendarScreen({ start }: { start: number }): JSX.Element {
  const progress = useProgress();
  const child = useChild().value;
  const [day, setDay] = useState(start);
  const streak = streakOf(daysOf(progress), today());
  const inHand = day === today() - 1 ? DAILY_NAMES.filter(isInHand) : [];
  const allBuilt = DAILY_NAMES.every((name) => dailyIn(progress, name, day));
  // The chosen day goes in the address, so that Back from a card returns to that day.
  const remember = (): void => amendEntry({}, `#/${CALENDAR_ROUTE}/${formatDate(day)}`);
  return (
    <Page title={t`Calendar`} class="calendar">
      <div class="calendar-parts">
        <Month progress={progress} today={today()} day={day} onDay={setDay} />
        <section class="stack">
          <h2>{formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}</h2>
          <div class="calendar-cards">
            {DAILY_NAMES.map((name) => {
              const [daily, result] = [{ name, day }, dailyIn(progress, name, day)];
              const level = say(LEVEL_LABELS[dailyPlan(name, day).level]);
              const unbuilt = inHand.includes(name) ? lateNote(true) : level;
              return (
                <Button key={name} href={`#/${routeTo(daily)}`} onClick={remember}>
                  <span aria-hidden="true">{signOf(daily)}</span>
                  <b>{titleOf(daily)}</b>
                  <StarRow stars={starsFor(daily)} />
                  <small>{!result ? unbuilt : child ? level : formatTime(result.time)}</small>
                </Button>
              );
            })}
          </div>
          {streak > 0 && <b>{streakLine(streak)}</b>}
          <p class="quiet">
            {day < today() && inHand.length === 0
              ? t`A past day earns stars, but doesn’t mend a streak.`
              : allBuilt
                ? t`Three new cards tomorrow!`
                : t`Any one of a day’s cards keeps your streak going.`}
          </p>
          <p class="quiet">{t`A shared result has a square for each Kumi, from 🟩 quick to 🟥 slow.`}</p>
        </section>
      </div>
    </Page>
  );
}
