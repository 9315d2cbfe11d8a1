import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { DAILY_NAMES, dailyPlan, type DailyName } from '../../../cards/daily.js';
import { KIND_DESCRIPTIONS } from '../../../text/kind-descriptions.js';
import { dailyIn, daysOf, streakOf, type DailyResult } from '../../data/progress/progress.js';
import { cardId } from '../../data/progress/swaps.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { today } from '../../data/today.js';
import { lineOf } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { navigate, route } from '../../platform/navigation.js';
import { watchStorage } from '../../platform/storage.js';
import { timesSeen } from '../../play/local/seen.js';
import { cardFor, dayToPlay, runOf, stageOf, startDaily } from '../../play/solo/daily.js';
import type { Daily } from '../../play/solo/daily.js';
import { takeLeft } from '../../play/solo/daily-return.js';
import { lateNote } from '../../play/solo/late-note.js';
import { Loaded } from '../../play/solo/loaded.js';
import { Week } from '../../play/solo/week.js';
import { Button } from '../../ui/button.js';
import { Tick } from '../../ui/choice.js';
import { Page } from '../../ui/page.js';
import { DayCard } from './day-card.js';
import { CALENDAR_ROUTE, formatDay, routeTo, titleOf } from './labels.js';
import { ShareDay } from './share-day.js';
import { standingsAt } from './standings.js';
import { TodaysTable } from './todays-table.js';

const CALENDAR_ICON = 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4M8.5 15h.1M12 15h.1M15.5 15h.1';

interface Dealt extends Daily {
  readonly card: Card;
}

interface Entry extends Dealt {
  readonly result: DailyResult | undefined;
  readonly stage: ReturnType<typeof stageOf> | 'built';
}

/** The week, the three cards and today's table. Yesterday's card keeps its place while in hand. */
export function DailyPage(): JSX.Element {
  // Another tab may play any card, as any player.
  const [, redraw] = useState({});
  useLayoutEffect(() => watchStorage(() => redraw({})), []);
  const dailies = DAILY_NAMES.map((name) => ({ name, day: dayToPlay(name) }));
  const deal = (): Promise<Dealt[]> =>
    Promise.all(dailies.map(async (daily) => ({ ...daily, card: await cardFor(daily) })));
  return (
    <Loaded key={dailies.map(({ day }) => day).join()} load={deal}>
      {(dealt) => <Day dealt={dealt} />}
    </Loaded>
  );
}

function Day({ dealt }: { dealt: readonly Dealt[] }): JSX.Element | null {
  const [progress, group] = [useProgress(), useId()];
  const entries = dealt.map((one): Entry => {
    const result = dailyIn(progress, one.name, one.day);
    return { ...one, result, stage: result ? 'built' : stageOf(one) };
  });
  const [picked, pick] = useState<DailyName | undefined>(() => {
    const left = takeLeft();
    return dealt.find(({ name, day }) => name === left?.name && day === left.day)?.name;
  });
  const inHand = entries.find(({ day }) => day < today());
  const due =
    inHand ?? entries.find(({ stage }) => stage === 'begun') ?? entries.find((one) => !one.result);
  const lastBuilt = entries
    .filter(({ result }) => result)
    .sort((a, b) => (a.result?.at ?? 0) - (b.result?.at ?? 0))
    .at(-1);
  // A player who comes back wants the table of what they have built. The button plays on.
  const chosen = entries.find(({ name }) => name === picked) ?? inHand ?? lastBuilt ?? due;
  if (!chosen) return null;
  const [toPlay, toSend] = chosen.result ? [due, chosen] : [chosen, undefined];
  const id = cardId(dailyPlan(chosen.name, chosen.day).set, chosen.card);
  const days = daysOf(progress);
  const stages = { begun: t`Begun`, 'given-up': t`Given up`, waiting: '', built: '' };
  return (
    <Page
      wide
      class="daily-page"
      title={dayTitle(today())}
      corner={
        <Button round icon={CALENDAR_ICON} label={t`Calendar`} href={`#/${CALENDAR_ROUTE}`} />
      }
    >
      <div class="daily-parts">
        <Week days={days} today={today()} streak={streakOf(days, inHand?.day ?? today())} />
        <div class="day-cards" role="radiogroup" aria-label={t`The day’s cards`}>
          {entries.map((entry) => (
            <Tick
              key={entry.name}
              type="radio"
              name={group}
              checked={entry === chosen}
              onChange={() => pick(entry.name)}
              after={
                <DayCard daily={entry} pattern={entry.card.pattern} progress={progress}>
                  {entry.day < today() ? t`Yesterday’s` : stages[entry.stage]}
                </DayCard>
              }
            />
          ))}
        </div>
        <TodaysTable daily={chosen} standings={standingsAt(chosen, id)} canSend={!!toSend} />
        <div class="daily-actions">
          {toSend && (
            <div class="row">
              <ShareDay daily={toSend} run={runOf(toSend)} primary={!toPlay} />
            </div>
          )}
          {toPlay ? (
            <Start entry={toPlay} isChosen={toPlay === chosen} />
          ) : (
            <p>{t`Three new cards tomorrow!`}</p>
          )}
        </div>
      </div>
    </Page>
  );
}

/** `Intl` gives these two alone as "3 Wednesday" in American English. */
function dayTitle(day: number): string {
  const [weekday, date] = [formatDay(day, { weekday: 'long' }), formatDay(day, { day: 'numeric' })];
  return t`${weekday} ${date}`;
}

/** The main button, under whatever the player should know before the clock starts. */
function Start({ entry, isChosen }: { entry: Entry; isChosen: boolean }): JSX.Element {
  const { card, stage, day } = entry;
  const noteId = useId();
  const notes = [
    !isChosen && t`Next: ${{ card: titleOf(entry) }}`,
    day < today() && lateNote(true),
    stage === 'waiting' && card.kind && say(KIND_DESCRIPTIONS[card.kind]),
    stage !== 'begun' &&
      timesSeen(card) > 0 &&
      t`You have seen this card, so it counts as built with help`,
  ];
  function start(): void {
    startDaily(entry, card);
    const to = routeTo(entry);
    navigate(to);
    // The router would follow a moment later. The countdown begins with the press.
    const shown = route.peek();
    if (shown) route.value = { ...shown, hash: `#/${to}`, path: to.replace('daily/', '') };
  }
  return (
    <>
      <p id={noteId}>{lineOf(notes)}</p>
      <Button primary icon="play" aria-describedby={noteId} onClick={start}>
        {stage === 'begun' ? t`Resume` : t`Turn over the card`}
      </Button>
    </>
  );
}
