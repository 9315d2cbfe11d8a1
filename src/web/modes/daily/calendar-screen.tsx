import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAILY_NAMES, dailyPlan, dayOf } from '../../../cards/daily.js';
import { dailyIn, daysOf, streakOf } from '../../data/progress/progress.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { appWords } from '../../platform/words.js';
import { StarRow } from '../../play/solo/parts.js';
import { soloWords } from '../../play/solo/words.js';
import { Button } from '../../ui/button.js';
import { formatTime } from '../../ui/words.js';
import { Page } from '../../ui/page.js';
import { formatDate } from './dates.js';
import { CALENDAR_ROUTE, formatDay, routeTo, signOf, starsFor, titleOf } from './labels.js';
import { Month } from './month.js';
import { useByDate } from './use-by-date.js';

export function CalendarScreen({ start }: { start: number }): JSX.Element {
  const t = soloWords.value.daily;
  const progress = useProgress();
  const today = useByDate(dayOf);
  const [day, setDay] = useState(start);
  const streak = streakOf(daysOf(progress), today);
  const allBuilt = DAILY_NAMES.every((name) => dailyIn(progress, name, day));
  // Back from a card then returns to its day.
  const remember = (): void =>
    history.replaceState(history.state, '', `#/${CALENDAR_ROUTE}/${formatDate(day)}`);
  return (
    <Page title={t.calendar} class="calendar">
      <div class="calendar-parts">
        <Month progress={progress} today={today} day={day} onDay={setDay} />
        <section class="stack">
          <h2>{formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}</h2>
          <div class="calendar-cards">
            {DAILY_NAMES.map((name) => {
              const [daily, result] = [{ name, day }, dailyIn(progress, name, day)];
              const level = appWords.value.levels[dailyPlan(name, day).level];
              return (
                <Button key={name} href={`#/${routeTo(daily)}`} onClick={remember}>
                  <span aria-hidden="true">{signOf(daily)}</span>
                  <b>{titleOf(daily)}</b>
                  <StarRow stars={starsFor(daily)} />
                  <small>{result ? formatTime(result.time) : level}</small>
                </Button>
              );
            })}
          </div>
          {streak > 0 && <b>{t.streak(streak)}</b>}
          <p class="quiet">{day < today ? t.past : allBuilt ? t.tomorrow : t.anyOne}</p>
          <p class="quiet">{t.squares}</p>
        </section>
      </div>
    </Page>
  );
}
