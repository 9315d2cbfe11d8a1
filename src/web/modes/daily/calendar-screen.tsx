import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DAILY_NAMES } from '../../../cards/daily.js';
import type { Pattern } from '../../../rules/pattern.js';
import { dailyIn, daysOf, streakOf } from '../../data/progress/progress.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { today } from '../../data/today.js';
import { amendEntry } from '../../platform/history.js';
import { cardFor, isInHand } from '../../play/solo/daily.js';
import { formatDate } from '../../play/solo/dates.js';
import { lateNote } from '../../play/solo/late-note.js';
import { streakLine } from '../../play/solo/week.js';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import { DayCard } from './day-card.js';
import { CALENDAR_ROUTE, formatDay, routeTo } from './labels.js';
import { Month } from './month.js';

export function CalendarScreen({ start }: { start: number }): JSX.Element {
  const progress = useProgress();
  const [day, setDay] = useState(start);
  const patterns = usePatterns(day);
  const streak = streakOf(daysOf(progress), today());
  const inHand = day === today() - 1 ? DAILY_NAMES.filter(isInHand) : [];
  const allBuilt = DAILY_NAMES.every((name) => dailyIn(progress, name, day));
  // The chosen day goes in the address, so that Back from a card returns to that day.
  const remember = (): void => amendEntry({}, `#/${CALENDAR_ROUTE}/${formatDate(day)}`);
  return (
    <Page title={t`Calendar`} back="#/daily" class="calendar" wide>
      <div class="calendar-parts">
        <Month progress={progress} today={today()} day={day} onDay={setDay} />
        <section class="stack">
          <h2>{formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}</h2>
          <div class="day-cards">
            {DAILY_NAMES.map((name) => (
              <Button key={name} bare href={`#/${routeTo({ name, day })}`} onClick={remember}>
                <DayCard daily={{ name, day }} pattern={patterns?.[name]} progress={progress}>
                  {inHand.includes(name) && lateNote(true)}
                </DayCard>
              </Button>
            ))}
          </div>
          {streak > 0 && <b class="streak-line">{streakLine(streak)}</b>}
          <p class="quiet">
            {day < today() && inHand.length === 0
              ? t`A past day earns stars, but doesn’t mend a streak.`
              : allBuilt
                ? t`Three new cards tomorrow!`
                : t`Any one of a day’s cards keeps your streak going.`}
          </p>
        </section>
      </div>
    </Page>
  );
}

/** By the card's name. Until they have loaded, a built card shows its stars alone. */
function usePatterns(day: number): Record<string, Pattern> | undefined {
  const [loaded, setLoaded] = useState<Record<number, Record<string, Pattern>>>({});
  useLayoutEffect(() => {
    const entries = DAILY_NAMES.map(
      async (name) => [name, (await cardFor({ name, day })).pattern] as const,
    );
    Promise.all(entries).then(
      (all) => setLoaded((before) => ({ ...before, [day]: Object.fromEntries(all) })),
      () => undefined,
    );
  }, [day]);
  return loaded[day];
}
