import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { keepsRecord } from '../../../cards/card.js';
import { dayOf } from '../../../cards/daily.js';
import { GHOST_SEAT } from '../../../match/ghost.ruleset.js';
import { standingOf, type Match } from '../../../match/match.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { defaultLook, type Look } from '../../../protocol/face.js';
import { ownLook, soloLook } from '../../data/profile.js';
import { navigate } from '../../platform/navigation.js';
import { appWords } from '../../platform/words.js';
import { useGame } from '../../play/local/use-game.js';
import { Challenge } from '../../play/solo/challenge.js';
import { countAsDaily, isOpen, type Daily } from '../../play/solo/daily.js';
import type { Ghost } from '../../play/solo/ghost-link.js';
import { Intro } from '../../play/solo/intro.js';
import { soloPlace } from '../../play/solo/saves.js';
import { SoloScreen } from '../../play/solo/solo-screen.js';
import { ghostOf, hearTry, newTry, retry, soloSetup, solveOf } from '../../play/solo/try.js';
import { soloWords } from '../../play/solo/words.js';
import { formatTime } from '../../ui/words.js';
import { isolated } from '../../play/table/names.js';
import { Seats } from '../../play/table/seats.js';
import { timeText } from '../../play/table/summary.js';
import { announce } from '../../ui/announcer.js';
import { cue } from '../../ui/cue.js';
import { kindsWords } from '../../ui/kinds-words.js';
import { Face } from '../../ui/face.js';

interface GhostRaceProps {
  ghost: Ghost;
  /** The link's own text, under which the race is saved. */
  code: string;
  /** The daily card that it is, if any. */
  daily: Daily | undefined;
}

export function GhostRace({ ghost, code, daily }: GhostRaceProps): JSX.Element {
  const t = soloWords.value.ghost;
  const game = useGame(
    {
      place: soloPlace('ghost', code),
      hear: (event, match, notes) => hearTry(event, match, notes, !keepsRecord(ghost.card)),
      table: () => ({
        nameOf: (seat) => (seat === GHOST_SEAT ? (ghost.name ?? soloWords.value.ghost.name) : null),
        lookOf: (seat) => (seat === GHOST_SEAT ? lookOf(ghost) : ownLook.value),
      }),
    },
    () => newTry(soloSetup(ghost.set, ghost.card, 1, ghost)),
  );
  const { match, notes } = game;
  const name = ghost.name ? isolated(ghost.name) : null;
  const beaten = match.phase === 'racing' && standingOf(match, GHOST_SEAT) === 'called';
  useEffect(() => {
    if (!beaten || match.paused) return;
    announce(t.done(name));
    cue('beaten');
  }, [beaten]);

  const run = match.ending && solveOf(match) ? ghostOf(game, ghost.time) : null;
  useLayoutEffect(() => {
    if (daily && run) countAsDaily(daily, game, run);
  }, [run !== null]);

  const time = formatTime(ghost.time);
  const { kind } = ghost.card;
  const goal = [
    ghost.against === null ? t.goal(time) : t.answer(formatTime(ghost.against), time),
    ghost.hinted && t.hinted,
    kind && kindsWords.value.about[kind],
  ];
  const isToday = daily?.day === dayOf(new Date());
  const counts = daily && isOpen(daily.day, notes.begun);
  const again = { label: soloWords.value.again, run: () => game.replace(retry(match, ghost)) };
  const toDaily = { label: t.toDaily, run: () => navigate(`daily/${daily?.name ?? ''}`) };
  return (
    <SoloScreen
      game={game}
      title={t.title}
      intro={
        <Intro sign={<Face of={lookOf(ghost)} />} heading={name ? t.from(name) : t.title}>
          <p>{goal.filter(Boolean).join(' ')}</p>
          {(kind ?? counts) && (
            <p class="solo-tag">
              {[kind && appWords.value.kinds[kind], counts && t.counts].filter(Boolean).join(' · ')}
            </p>
          )}
        </Intro>
      }
      headline={headlineOf(match, ghost, name)}
      afterRound={<Challenge ghost={run} />}
      next={run && isToday ? toDaily : again}
    >
      <Seats table={game.tableFor(OWN_SEAT)} />
      <p class="quiet">{beaten ? t.done(null) : t.toBeat(time)}</p>
    </SoloScreen>
  );
}

/** The sender's look, in another colour if the player wears the same. */
function lookOf({ look }: Ghost): Look {
  const { face, colour } = look ?? defaultLook(GHOST_SEAT);
  const taken = soloLook().colour;
  const spare = defaultLook(defaultLook(GHOST_SEAT).colour === taken ? OWN_SEAT : GHOST_SEAT);
  return { face, colour: colour === taken ? spare.colour : colour };
}

function headlineOf(match: Match, ghost: Ghost, name: string | null): string {
  const t = soloWords.value.ghost;
  const time = solveOf(match)?.time;
  if (time === undefined) return t.walkover(name);
  const gap = Math.abs(time - ghost.time);
  if (gap === 0) return t.tie;
  return t[time < ghost.time ? 'won' : 'lost'](timeText(gap), name);
}
