import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { keepsRecord } from '../../../cards/card.js';
import { GHOST_SEAT } from '../../../match/ghost.ruleset.js';
import { standingOf, type Match } from '../../../match/match.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { defaultLook, type Look } from '../../../protocol/face.js';
import { KIND_DESCRIPTIONS } from '../../../text/kind-descriptions.js';
import { KIND_LABELS } from '../../../text/labels.js';
import { ownLook, present } from '../../data/players/players.js';
import { dailyIn, type Progress } from '../../data/progress/progress.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { dailyResult } from '../../data/progress/store.js';
import { cardId, outcomeOf } from '../../data/progress/swaps.js';
import { today } from '../../data/today.js';
import { formatTime, lineOf } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { useGame } from '../../play/local/use-game.js';
import { Challenge } from '../../play/solo/challenge.js';
import { useChild } from '../../play/solo/child.js';
import { countAsDaily, isOpen, type Daily } from '../../play/solo/daily.js';
import { toDailyPage } from '../../play/solo/daily-return.js';
import { friendKey, noteOpened, noteTry } from '../../play/solo/friends.js';
import type { Ghost } from '../../play/solo/ghost-link.js';
import { Intro } from '../../play/solo/intro.js';
import { lateNote } from '../../play/solo/late-note.js';
import { soloPlace } from '../../play/solo/saves.js';
import { scoreLine } from '../../play/solo/score-line.js';
import { SoloScreen } from '../../play/solo/solo-screen.js';
import { ghostOf, hearTry, isSeenAlready, newTry, retry } from '../../play/solo/try.js';
import { soloSetup, solveOf } from '../../play/solo/try.js';
import { useUntimed } from '../../play/solo/untimed.js';
import { takesLine } from '../../play/table/headlines.js';
import { isolated } from '../../play/table/names.js';
import { Seats } from '../../play/table/seats.js';
import { timeText } from '../../play/table/summary.js';
import type { Table } from '../../play/table/table.js';
import { announce } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { cue } from '../../ui/cue.js';
import { Face } from '../../ui/face.js';

interface GhostRaceProps {
  ghost: Ghost;
  /** The link's own text, under which the race is saved. */
  code: string;
  /** The daily card that it is, if any. */
  daily: Daily | undefined;
}

export function GhostRace({ ghost, code, daily }: GhostRaceProps): JSX.Element {
  const game = useGame(
    {
      place: soloPlace('ghost', code),
      hear: (event, match, notes) => hearTry(event, match, notes, !keepsRecord(ghost.card)),
      table: () => ({
        nameOf: (seat) => (seat === GHOST_SEAT ? (ghost.name ?? t`Ghost`) : null),
        lookOf: (seat) => (seat === GHOST_SEAT ? lookOf(ghost) : ownLook.value),
      }),
    },
    () => newTry(soloSetup(ghost.set, ghost.card, 1, ghost)),
  );
  const { match, notes } = game;
  const child = useChild().value;
  const table = useUntimed(game.tableFor(OWN_SEAT));
  const name = ghost.name ? isolated(ghost.name) : null;
  const beaten = match.phase === 'racing' && standingOf(match, GHOST_SEAT) === 'called';
  useEffect(() => {
    if (!beaten || match.paused) return;
    announce(name ? t`${name} is done. Finish yours!` : t`The ghost is done. Finish yours!`);
    cue('beaten');
  }, [beaten]);

  const run = match.ending && solveOf(match) ? ghostOf(game, ghost.time) : null;
  const progress = useProgress();
  useLayoutEffect(() => noteOpened(ghost, daily && dailyResult(daily.name, daily.day)), []);
  useLayoutEffect(() => {
    if (!run) return;
    if (daily) countAsDaily(daily, game, run);
    noteTry(run);
  }, [run !== null]);

  const time = formatTime(ghost.time);
  const { kind } = ghost.card;
  const goal = [
    child
      ? t`Race your friend’s ghost: copy the card with all six Kumi, then call.`
      : ghost.against === null
        ? t`Your friend built this card in ${time}. Beat their ghost: copy it with all six Kumi, then call.`
        : t`Your friend raced your ${{ yours: formatTime(ghost.against) }}, and took ${{ theirs: time }}. Now race their ghost!`,
    ghost.hinted && t`They had help, or had seen the card before.`,
    kind && say(KIND_DESCRIPTIONS[kind]),
  ];
  const open = daily !== undefined && isOpen(daily.day, notes.begun);
  const score = scoreLine(progress.swaps?.friends[friendKey(ghost)]);
  const counts = open && !dailyIn(progress, daily.name, daily.day);
  const standing = counts && daily.day < today() ? lateNote(true) : !child && t`To beat: ${time}`;
  const tags = [
    score,
    kind && say(KIND_LABELS[kind]),
    counts && t`Counts as your daily card`,
    isSeenAlready(match) && t`You have seen this card, and your friend will be told`,
  ].filter(Boolean);
  const again = {
    icon: 'undo',
    label: t({ message: 'Try again', context: 'play the card again' }),
    run: () => game.replace(retry(match, ghost)),
  };
  const toDaily = { label: t`Today’s table`, run: () => toDailyPage(daily) };
  const hasPlace = daily?.day === today() && !counts && match.phase === 'turning';
  const scored = lineOf([score, run && scoreNote(progress, ghost, run)]);
  return (
    <SoloScreen
      game={game}
      title={t`Ghost race`}
      intro={
        <Intro
          sign={<Face of={lookOf(ghost)} />}
          heading={name ? t`${name} challenges you!` : t`Ghost race`}
        >
          <p>{goal.filter(Boolean).join(' ')}</p>
          {tags.length > 0 && <p class="solo-tag">{lineOf(tags)}</p>}
        </Intro>
      }
      headline={child && solveOf(match) ? childHeadline(table) : headlineOf(match, ghost, name)}
      award={scored && <p class="running-score">{scored}</p>}
      afterRound={<Challenge ghost={run} />}
      next={run && open ? toDaily : again}
    >
      <Seats table={table} />
      {hasPlace ? (
        <Button onClick={toDaily.run}>{toDaily.label}</Button>
      ) : (
        <p class="quiet">{beaten ? t`The ghost is done. Finish yours!` : standing}</p>
      )}
    </SoloScreen>
  );
}

/** Why the score may not have gone the way of the race just run. */
function scoreNote({ swaps }: Progress, ghost: Ghost, run: Ghost): string | undefined {
  const id = cardId(ghost.set, ghost.card);
  const [own, theirs] = [swaps?.tries[id], swaps?.friends[friendKey(ghost)]?.tries[id]];
  if (!own || !theirs) return undefined;
  const areFirst = own[1] === Math.round(run.time) && theirs[1] === ghost.time;
  if (!areFirst) return t`Only first tries score`;
  return outcomeOf(own, theirs) || own[1] === theirs[1] ? undefined : t`No point with help`;
}

/** The sender's look, in another colour if the player wears the same. */
function lookOf({ look }: Ghost): Look {
  const { face, colour } = look ?? defaultLook(GHOST_SEAT);
  const taken = present.value.look.colour;
  const spare = defaultLook(defaultLook(GHOST_SEAT).colour === taken ? OWN_SEAT : GHOST_SEAT);
  return { face, colour: colour === taken ? spare.colour : colour };
}

function childHeadline(table: Table): string {
  const won = table.view.value.result?.winner === OWN_SEAT;
  return won ? takesLine(table, OWN_SEAT) : t`You built it!`;
}

function headlineOf(match: Match, ghost: Ghost, name: string | null): string {
  const time = solveOf(match)?.time;
  if (time === undefined) return name ? t`${name} wins this one` : t`The ghost wins this one`;
  if (time === ghost.time) return t`A dead heat!`;
  const gap = timeText(Math.abs(time - ghost.time));
  if (time < ghost.time)
    return name ? t`You beat ${name} by ${gap}!` : t`You beat the ghost by ${gap}!`;
  return name ? t`${name} was ${gap} faster` : t`The ghost was ${gap} faster`;
}
