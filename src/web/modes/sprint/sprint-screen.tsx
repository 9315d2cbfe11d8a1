import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { wrongCallsIn } from '../../../match/match.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { cardsBuilt, SPRINT, timeLeft } from '../../../match/sprint.ruleset.js';
import type { SetName } from '../../../rules/kumi.js';
import { SET_LABELS } from '../../../text/labels.js';
import { keptApart, lineOf } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { announce } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { cue } from '../../ui/cue.js';
import { sprintBest } from '../../data/progress/store.js';
import { tell } from '../../play/table/commentary.js';
import { Celebration } from '../../play/table/finale.js';
import { seatFace } from '../../play/table/names.js';
import { prizesOf } from '../../play/table/story.js';
import { Tool } from '../../play/table/tools.js';
import { useChild } from '../../play/solo/child.js';
import { Intro } from '../../play/solo/intro.js';
import { useGame } from '../../play/local/use-game.js';
import { SoloScreen } from '../../play/solo/solo-screen.js';
import type { SoloGame } from '../../play/solo/try.js';
import { withoutTimes } from '../../play/solo/untimed.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { GAME_NAME } from '../../ui/screen.js';
import { linkTo, ShareButton } from '../../ui/share.js';
import { CardsDialog } from './cards-dialog.js';
import { challengeRoute } from './challenge.js';
import { newSprint, sprintLine, sprintMode, type SprintCards } from './sprint.js';

/** Seconds left at which a screen reader is told the time. */
const WARNINGS = [60, 10];
/** The end shows so many of the last cards built. */
const MOST_SHOWN = 10;

interface SprintProps extends SprintCards {
  /** The cards that a friend built, if this is their challenge. */
  toBeat: number | undefined;
}

export function Sprint({ set, idea, toBeat }: SprintProps): JSX.Element {
  const game = useGame(sprintMode({ set, idea }, toBeat), () => newSprint({ set, idea }));
  const { match, notes } = game;
  const [cards, round] = [cardsBuilt(match), match.round.number];
  const wrongCalls = match.phase === 'racing' ? wrongCallsIn(match.round.calls) : 0;
  const [choosing, setChoosing] = useState(false);
  useSprintCommentary(game);

  const best = useMemo(() => (idea ? 0 : sprintBest(set)), [set, notes.award]);
  const timeUp = timeLeft(match, game.now()) === 0;
  const again = (): void => game.replace(newSprint({ set, idea }, round + 1));
  const racing = match.phase === 'racing' && !match.paused;
  const skip = racing ? () => game.tableFor(OWN_SEAT).send({ type: 'skip', round }) : undefined;
  const isNewBest = notes.award?.best && game.isNews;
  const headline = isNewBest
    ? t`New best: ${plural({ n: cards }, { one: '# card', other: '# cards' })}!`
    : timeUp
      ? t`Time’s up: ${plural({ n: cards }, { one: '# card', other: '# cards' })}`
      : cardCount(cards);
  const standing = lineOf([
    sprintLine({ set, idea }),
    best > 0 && t`Best: ${{ result: cardCount(best) }}`,
  ]);
  const rounds = useChild().value ? game.rounds.map(withoutTimes) : game.rounds;
  const prizes = match.ending ? prizesOf(rounds, OWN_SEAT).slice(-MOST_SHOWN) : [];
  const finale = (corner: ComponentChildren): JSX.Element => (
    <Celebration
      face={seatFace(game.tableFor(OWN_SEAT), OWN_SEAT)}
      line={toBeat ? outcomeOf(cards, toBeat) : standing}
      {...{ headline, prizes, corner }}
    />
  );
  return (
    <>
      <SoloScreen
        game={game}
        title={t`Sprint`}
        intro={
          <Intro sign={<Emblem pattern={ROUTE_EMBLEMS.sprint} />} heading={t`Sprint`}>
            <p>{t`How many cards can you build in ${{ minutes: SPRINT.length / 60_000 }} minutes? They get harder. A wrong call or a skip costs ${{ penalty: SPRINT.wrongCall / 1000 }} seconds.`}</p>
            {toBeat ? (
              <p class="solo-tag">{t`Your friend built ${{ result: cardCount(toBeat) }}`}</p>
            ) : (
              <Button icon="settings" onClick={() => setChoosing(true)}>
                <span class="unseen">{t`Cards`} </span>
                {sprintLine({ set, idea })}
              </Button>
            )}
          </Intro>
        }
        left={timeLeft}
        total={SPRINT.length}
        tool={
          !match.ending &&
          match.phase !== 'turning' && <Tool icon="skip" label={t`Skip`} onPress={skip} />
        }
        headline={headline}
        finale={prizes.length > 0 ? finale : undefined}
        afterRound={cards > 0 && !idea && <ShareSprint set={set} cards={cards} />}
        next={{ icon: 'undo', label: t`Sprint again`, run: again }}
      >
        {notes.begun !== null && (
          <p key={cards} class="solo-score">
            {cardCount(cards)}
          </p>
        )}
        {toBeat ? (
          <p class="quiet">{t`To beat: ${{ result: cardCount(toBeat) }}`}</p>
        ) : (
          best > 0 && <p class="quiet">{standing}</p>
        )}
        {wrongCalls > 0 && (
          <p class="solo-penalty">{t`${{ seconds: (wrongCalls * SPRINT.wrongCall) / 1000 }} seconds lost`}</p>
        )}
      </SoloScreen>
      {choosing && <CardsDialog cards={{ set, idea }} onClose={() => setChoosing(false)} />}
    </>
  );
}

function cardCount(cards: number): string {
  return plural({ n: cards }, { one: '# card', other: '# cards' });
}

function outcomeOf(cards: number, toBeat: number): string {
  const result = cardCount(toBeat);
  if (cards === toBeat) return t`A dead heat!`;
  return cards > toBeat ? t`You beat your friend’s ${result}!` : t`Your friend built ${result}`;
}

/** A whole sprint is too long for a ghost link, so the friend gets its score to beat. */
function ShareSprint({ set, cards }: { set: SetName; cards: number }): JSX.Element {
  const text = `${keptApart(GAME_NAME)} ${t`Sprint`}\n⚡️ ${say(SET_LABELS[set])} · ${cardCount(cards)}`;
  const url = linkTo(challengeRoute(set, cards));
  return <ShareButton label={t`Challenge a friend`} text={text} url={url} />;
}

/** A sprint shows no verdict screen, so this announces each card built and each penalty. */
function useSprintCommentary(game: SoloGame): void {
  const { match } = game;
  const { stopped } = game.tableFor(OWN_SEAT).view.value;
  const last = useRef(match);
  useEffect(() => {
    const before = last.current;
    last.current = match;
    if (match.phase !== 'racing' || match.paused || stopped) return;
    if (cardsBuilt(match) > cardsBuilt(before)) {
      tell(t`Right! ${plural({ n: cardsBuilt(match) }, { one: '# card', other: '# cards' })}.`);
      cue('right');
    } else if (match.past.length > before.past.length)
      announce(t`${{ seconds: SPRINT.skip / 1000 }} seconds lost`);
    else if (match.round.calls.length > before.round.calls.length)
      announce(t`${{ seconds: SPRINT.wrongCall / 1000 }} seconds lost`);

    const left = timeLeft(match, game.now());
    const timers = WARNINGS.filter((warning) => warning * 1000 < left).map((warning) =>
      setTimeout(() => announce(t`${{ seconds: warning }} seconds left.`), left - warning * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [match, stopped]);
}
