import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { chapterCards, CHAPTERS, type ChapterName } from '../../../cards/journey.js';
import type { SeatSetup } from '../../../match/setup.js';
import { journeyOf, recordRace, type Chapter } from '../../data/progress/journey.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { readAloud } from '../../play/aloud/read-aloud.js';
import { ROSE_STOP } from '../../play/journey/leading.js';
import { unfinishedMatches } from '../../play/local/saves.js';
import { NoMatch } from '../../play/local/no-match.js';
import {
  dealMatch,
  startLocalMatch,
  useLocalMatch,
  type LocalMatch,
} from '../../play/local/use-local-match.js';
import { ChildSwitch } from '../../play/solo/child-switch.js';
import { isChild, learnersHandicap, useChild } from '../../play/solo/child.js';
import { Loaded } from '../../play/solo/loaded.js';
import { useUntimed } from '../../play/solo/untimed.js';
import type { RoundAction } from '../../play/table/action.js';
import { useBuilder } from '../../play/table/builder.js';
import { TableScreen } from '../../play/table/table-screen.js';
import { Button } from '../../ui/button.js';
import { CHAPTER_LESSONS } from '../../ui/chapter-lessons.js';
import { CHAPTER_LABELS } from '../../ui/journey-labels.js';
import { WINDOW_ICON } from './card-screen.js';
import { kindle } from '../../play/journey/kindled.js';
import { cardRoute, raceRoute } from './routes.js';

interface RaceProps {
  chapters: readonly Chapter[];
  name: ChapterName;
}

function seatsFor(name: ChapterName): SeatSetup[] {
  return [
    { seat: 1, bot: null, handicap: learnersHandicap() },
    { seat: 2, bot: CHAPTERS[name].bot, handicap: {} },
  ];
}

/** Goes to the chapter's race that is under way, or else deals one. */
async function begin(name: ChapterName): Promise<void> {
  const route = raceRoute(name);
  const begun = unfinishedMatches().find(({ link }) => link.startsWith(`#/${route}/`));
  if (begun) {
    navigate(`${route}/${begun.id}`, true);
    return;
  }
  const { set } = CHAPTERS[name];
  const { race: deck } = await chapterCards(name);
  await startLocalMatch(route, { set, level: 'mixed', deck, seats: seatsFor(name) }, true);
}

/** The match against a bot that ends a chapter. */
export function Race({ id, ...props }: RaceProps & { id: string | undefined }): JSX.Element {
  if (id) return <SavedRace id={id} {...props} />;
  return <Loaded load={() => begin(props.name)}>{() => <></>}</Loaded>;
}

function SavedRace({ id, ...props }: RaceProps & { id: string }): JSX.Element {
  const game = useLocalMatch(raceRoute(props.name), id);
  return game ? <RaceTable game={game} {...props} /> : <NoMatch />;
}

function RaceTable({ game, chapters, name }: RaceProps & { game: LocalMatch }): JSX.Element {
  const table = useUntimed(game.tableFor(1));
  const builder = useBuilder(table);
  const { ending, seats, phase } = game.match;
  const taken = ending && (seats[0]?.cards.length ?? 0);
  const journey = journeyOf(chapters, useProgress());
  useLayoutEffect(() => {
    if (taken !== null) recordRace(name, taken);
    if (ending?.champion === 1) kindle(name, ROSE_STOP);
  }, [taken]);
  useRaceHandicap(game, name);
  const isNew = phase === 'turning' && game.match.past.length === 0;
  useLayoutEffect(
    () => (isNew ? readAloud(t`A race! Build the card before your rival does.`) : undefined),
    [isNew],
  );

  const toTower = (): void => navigate('journey', true);
  const following = journey.chapters[chapters.findIndex((chapter) => chapter.name === name) + 1];
  const onward = following?.open && {
    label: t`Next: ${{ chapter: say(CHAPTER_LABELS[following.name]) }}`,
    run: () => navigate(cardRoute(following.name, 1), true),
  };
  const won = phase === 'over' && ending?.champion === 1 && !builder.finishing.value;
  const action: RoundAction = {
    kind: 'other',
    ...(onward || { label: t`Journey complete!`, run: toTower }),
  };
  const other = won ? { label: t`Rematch`, run: table.rematch } : onward;
  const afterMatch = (
    <>
      {other && (
        <Button icon={won ? 'undo' : 'skip'} onClick={other.run}>
          {other.label}
        </Button>
      )}
      <Button icon={WINDOW_ICON} onClick={toTower}>
        {t`The tower`}
      </Button>
    </>
  );
  return (
    <div class="journey-table">
      <TableScreen
        builder={builder}
        title={t`${{ chapter: say(CHAPTER_LABELS[name]) }}, the race`}
        afterRound={phase === 'over' && afterMatch}
        menu={
          <>
            <p class="quiet">{say(CHAPTER_LESSONS[name])}</p>
            <ChildSwitch />
          </>
        }
        action={won ? action : undefined}
        onLeave={toTower}
      />
    </div>
  );
}

/** A change of handicap holds from the next race, or at once if no card has been turned yet. */
function useRaceHandicap(game: LocalMatch, name: ChapterName): void {
  const child = useChild().value;
  useLayoutEffect(() => {
    if (child === isChild(game.notes.seats[0]?.handicap)) return;
    const plan = { ...game.notes, seats: seatsFor(name) };
    game.note(plan);
    void dealMatch(plan, game.match.round.number + 1).then((save) => {
      if (game.match.phase === 'turning' && game.match.past.length === 0) game.replace(save);
    });
  }, [child]);
}
