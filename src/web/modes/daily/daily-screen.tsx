import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { DailyName } from '../../../cards/daily.js';
import { KIND_DESCRIPTIONS } from '../../../text/kind-descriptions.js';
import { LEVEL_LABELS } from '../../../text/labels.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { today } from '../../data/today.js';
import { amendEntry } from '../../platform/history.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import type { Save } from '../../play/local/save.js';
import { useGame } from '../../play/local/use-game.js';
import { useChild } from '../../play/solo/child.js';
import { dailyMode, dailySave, dayToPlay, isOpen, nextDaily } from '../../play/solo/daily.js';
import { savedDaily, tryAgain, type Daily } from '../../play/solo/daily.js';
import { noteLeft, toDailyPage } from '../../play/solo/daily-return.js';
import { formatDate } from '../../play/solo/dates.js';
import { Intro } from '../../play/solo/intro.js';
import { lateNote } from '../../play/solo/late-note.js';
import { Loaded } from '../../play/solo/loaded.js';
import { StarRow } from '../../play/solo/parts.js';
import { SoloScreen, useCardHeadline } from '../../play/solo/solo-screen.js';
import { cardOf, ghostOf, isSeenAlready, solveOf } from '../../play/solo/try.js';
import type { SoloGame, TryNotes } from '../../play/solo/try.js';
import { streakLine } from '../../play/solo/week.js';
import { announce } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { CALENDAR_ROUTE, emblemOf, formatDay, routeTo, streakOn, titleOf } from './labels.js';
import { squaresOf } from './result-text.js';
import { ShareDay } from './share-day.js';

/** Without `dated`, it is the card of the day, whichever day that is. */
export function DailyScreen(props: { name: DailyName; dated: number | undefined }): JSX.Element {
  const { name, dated } = props;
  const [day, setDay] = useState(() => dated ?? dayToPlay(name));
  const daily = { name, day };
  const onDay = dated === undefined ? setDay : undefined;
  const table = (save: Save<TryNotes>): JSX.Element => (
    <DailyTable key={day} daily={daily} start={save} onDay={onDay} />
  );
  // A card that was turned over on the day's page counts down at once.
  const saved = useMemo(() => savedDaily(daily), [day]);
  return saved ? (
    table(saved)
  ) : (
    <Loaded key={day} load={() => dailySave(daily)}>
      {table}
    </Loaded>
  );
}

interface DailyTableProps {
  daily: Daily;
  start: Save<TryNotes>;
  /** Absent where the player has chosen the day. */
  onDay: ((day: number) => void) | undefined;
}

function DailyTable({ daily, start, onDay }: DailyTableProps): JSX.Element {
  const { day } = daily;
  const game = useGame(
    useMemo(() => dailyMode(daily), []),
    () => start,
  );
  const { match, notes } = game;
  const solved = solveOf(match) !== undefined;
  const racing = !match.ending && match.phase !== 'turning';
  const [isPast, open] = [day < today(), isOpen(day, notes.begun)];
  // Only the clock swaps this card for the new day's, and never while the player is building.
  useEffect(() => {
    if (!isPast || match.ending) return;
    if (racing && !match.paused) announce(lateNote(open));
    else if (!open) onDay?.(today());
  }, [open, today()]);
  // The plain address is now today's card, and a reload should keep this result.
  useLayoutEffect(() => {
    if (solved && isPast) amendEntry({}, `#/${routeTo(daily)}`);
  }, [solved]);
  useLayoutEffect(() => noteLeft(daily), []);

  const progress = useProgress();
  const streak = useMemo(() => streakOn(day, progress), [progress, isPast]);
  const following = solved && isPast ? nextDaily(day) : undefined;
  const calendar = {
    label: t`Calendar`,
    run: () => navigate(`${CALENDAR_ROUTE}/${formatDate(day)}`),
  };
  const toPage = { label: t`Today’s cards`, run: () => toDailyPage(daily) };
  const again = {
    icon: 'undo',
    label: t({ message: 'Try again', context: 'play the card again' }),
    run: () => tryAgain(game),
  };
  function showToday(): void {
    const route = routeTo({ ...daily, day: today() });
    if (onDay) amendEntry({}, `#/${route}`);
    else navigate(route, true);
    onDay?.(today());
  }
  const toToday = isPast && (open || !!onDay) && { label: t`Today’s card`, run: showToday };
  const todayButton = toToday && <Button onClick={toToday.run}>{toToday.label}</Button>;
  const leadOn = following && {
    label: t`Next: ${{ card: titleOf(following) }}`,
    run: () => navigate(routeTo(following), true),
  };
  const headline = useCardHeadline(game);
  const { kind, level } = cardOf(match);
  const heading = `${titleOf(daily)} · ${say(LEVEL_LABELS[level])}`;
  const goal = kind
    ? say(KIND_DESCRIPTIONS[kind])
    : t`Three cards a day, the same for everyone. Copy this one with all six Kumi, then call.`;
  return (
    <SoloScreen
      game={game}
      title={t`Daily card`}
      intro={
        <Intro sign={<Emblem pattern={emblemOf(daily)} />} heading={heading}>
          <p>{goal}</p>
          {isPast && <p class="solo-tag">{lateNote(open)}</p>}
          {isSeenAlready(match) && (
            <p class="solo-tag">{t`You have seen this card, so it counts as built with help`}</p>
          )}
        </Intro>
      }
      hints
      headline={headline}
      award={solved && <Award game={game} />}
      afterRound={solved ? <ShareDay daily={daily} run={ghostOf(game)} /> : todayButton}
      next={solved ? toToday || (isPast ? (leadOn ?? calendar) : toPage) : again}
    >
      <p>
        <b>{formatDay(day, { weekday: 'short', day: 'numeric', month: 'short' })}</b>
      </p>
      {racing ? (
        <>
          <p>{isPast ? lateNote(open) : heading}</p>
          {todayButton}
        </>
      ) : (
        <>
          <p>{streak > 0 ? streakLine(streak) : solved && lateNote(false)}</p>
          {!isPast && !solved && <Button onClick={toPage.run}>{toPage.label}</Button>}
        </>
      )}
    </SoloScreen>
  );
}

/** The stars, and the squares that a share will show. They tell the pace, so a Child has none. */
function Award({ game }: { game: SoloGame }): JSX.Element {
  const run = useChild().value ? null : ghostOf(game);
  return (
    <div class="daily-award">
      <StarRow stars={game.notes.award?.stars ?? 0} />
      <span
        aria-hidden="true"
        title={t`A shared result has a square for each Kumi, from 🟩 quick to 🟥 slow.`}
      >
        {run && squaresOf(run)}
      </span>
    </div>
  );
}
