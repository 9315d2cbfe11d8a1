import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { dayOf } from '../../cards/daily.js';
import { SET_NAMES, type SetName } from '../../rules/kumi.js';
import { navigate } from '../app/router.js';
import { appWords, language } from '../app/words.js';
import { dailyStreak } from '../progress/store.js';
import { GAME_NAME } from '../ui/page.js';
import { linkTo, ShareButton } from '../ui/share.js';
import { retried, type CardRun } from './award.js';
import { dailyRun, dateOfDay, dayToPlay, savedDaily, settleDaily } from './daily.js';
import { Loaded } from './loaded.js';
import { Challenge, StarRow } from './parts.js';
import { ghostOf, isSolved } from './run.js';
import { cardHeadline, SoloScreen } from './solo-screen.js';
import { SoloTable } from './solo-table.js';
import { formatTime, soloWords } from './words.js';

export function Daily({ set }: { set: SetName }): JSX.Element {
  const [day, setDay] = useState(() => dayToPlay(set, new Date()));
  return (
    <Loaded key={day} load={() => dailyRun(set, day)}>
      {(run) => <DailyTable day={day} start={run} onDay={setDay} />}
    </Loaded>
  );
}

/** The local date, kept up with while the screen is on show. */
function useToday(): number {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf(new Date())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}

interface DailyTableProps {
  day: number;
  start: CardRun;
  onDay: (day: number) => void;
}

function DailyTable({ day, start, onDay }: DailyTableProps): JSX.Element {
  const [t, app] = [soloWords.value, appWords.value];
  const { set } = start;
  const [table] = useState(
    () => new SoloTable({ saved: savedDaily(set, day), settle: (r) => settleDaily(day, r) }, start),
  );
  const { run } = table;
  const today = useToday();
  // A card still face down at midnight gives way to the new day's.
  useEffect(() => {
    if (run.begun === null && today !== day) onDay(today);
  }, [today, run.begun]);

  const streak = useMemo(() => dailyStreak(today), [today, run.notes]);
  const other = SET_NAMES.find((name) => name !== set) ?? set;
  const toOther = {
    label: t.daily.other(app.sets[other]),
    run: () => navigate(`daily/${other}`, true),
  };
  const next =
    today !== day
      ? { label: t.daily.today, run: () => onDay(today) }
      : isSolved(run)
        ? toOther
        : { label: t.again, run: () => table.change(retried) };
  const afterRound = isSolved(run) && (
    <>
      <ShareButton
        label={t.daily.share}
        text={resultText(run, day, streak)}
        url={linkTo(`daily/${set}`)}
      />
      <Challenge ghost={ghostOf(run)} />
    </>
  );
  return (
    <SoloScreen
      table={table}
      title={app.modes.daily}
      goal={t.daily.goal}
      hints
      headline={cardHeadline(run)}
      afterRound={afterRound}
      next={next}
    >
      {run.notes && <StarRow stars={run.notes.stars} />}
      <p>
        <b>{formatDay(day, { weekday: 'short' })}</b> · {app.levels[run.card.level]}
      </p>
      <p>{streak > 0 && t.daily.streak(streak)}</p>
      {isSolved(run) && today === day && <p class="quiet">{t.daily.tomorrow}</p>}
      {run.begun === null && (
        <button class="button" onClick={toOther.run}>
          {toOther.label}
        </button>
      )}
    </SoloScreen>
  );
}

function formatDay(day: number, more: Intl.DateTimeFormatOptions): string {
  return dateOfDay(day).toLocaleDateString(language.value, {
    day: 'numeric',
    month: 'short',
    ...more,
  });
}

/** Says how it went, and nothing of the card. */
function resultText(run: CardRun, day: number, streak: number): string {
  const [t, app] = [soloWords.value.daily, appWords.value];
  const score = [
    `${'⭐'.repeat(run.notes?.stars ?? 0)} ${formatTime(run.clock)}`,
    run.wrongCalls > 0 && t.wrongCalls(run.wrongCalls),
    run.hinted && t.hinted,
  ];
  return [
    `${GAME_NAME} ${app.modes.daily}`,
    [formatDay(day, { year: 'numeric' }), app.sets[run.set], app.levels[run.card.level]],
    score,
    streak > 1 && t.streak(streak),
  ]
    .map((line) => [line].flat().filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}
