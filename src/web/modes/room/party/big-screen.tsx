import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoundResult } from '../../../../match/match.js';
import { lineOf } from '../../../platform/format.js';
import { lessonName } from '../../../play/set-up/words.js';
import { CardFace, CardPlace } from '../../../play/table/card.js';
import { isolated } from '../../../play/table/names.js';
import { showsSolution } from '../../../play/table/story.js';
import { timeText } from '../../../play/table/summary.js';
import { Button } from '../../../ui/button.js';
import { FittedName, widthOf } from '../../../ui/fitted-name.js';
import { useScreenTitle } from '../../../ui/screen.js';
import { Solution } from '../../../ui/solution.js';
import { Shout } from '../../../ui/shout.js';
import './big-screen.css';
import './crowd.css';
import { usePartyClicker } from './clicker.js';
import { cardLine, Clock, useWait } from './clock.js';
import { usePartyCommentary } from './commentary.js';
import { Crowd } from './crowd.js';
import './ending.css';
import { HostBar } from './host-bar.js';
import type { PartyProps, PlayProps } from './props.js';
import { Podium } from './podium.js';
import { endingLine, entriesOf, isWinner, Scores, type BoardProps } from './scores.js';
import { useSolutionSteps, type SolutionSteps } from './solution-steps.js';
import { JoinInstructions } from './join-instructions.js';
import { builtSoFarLine, lookOf, nameOf, outcomeLine, personAt, playersLine } from './words.js';

/** A longer headline, as when several tie for first, is set smaller. */
const MOST_LETTERS = 60;

/** What the whole room sees. It never shows who is last or who called wrong (P4). */
export function BigScreen(props: PartyProps): JSX.Element {
  const { visit, room, party, table } = props;
  const shouting = usePartyCommentary(props);
  const solution = useSolutionSteps(table?.view.value);
  const phase = table?.view.value.phase ?? 'lobby';
  const board = phase === 'over' ? party.board : null;
  // At the end the last solution takes the podium's place only when it is asked for.
  const [reviewing, review] = useState(false);
  useLayoutEffect(() => review(false), [phase]);
  const question = usePartyClicker(
    props,
    solution && board
      ? {
          ...solution,
          back: reviewing ? solution.back : () => review(true),
          next: (reviewing && solution.next) || (() => review(false)),
        }
      : solution,
  );
  const sign = solution && board && (
    <Button
      round
      icon="build"
      label={t`One solution`}
      aria-pressed={reviewing}
      onClick={() => {
        solution.replay();
        review(!reviewing);
      }}
    />
  );
  const stage = phase === 'lobby' || phase === 'over' ? phase : 'playing';
  return (
    <main class="party-screen" data-phase={phase}>
      <h1 ref={useScreenTitle(t`Party`, stage)} class="unseen" tabIndex={-1}>
        {t`Party`}
      </h1>
      <div class={`party-wall${board ? ' party-ending' : table ? '' : ' party-lobby'}`}>
        {table &&
          !board &&
          (solution ? (
            <Steps {...solution} />
          ) : (
            <CardPlace view={table.view.value} mayLook={false} />
          ))}
        <JoinInstructions visit={visit} room={room} />
        <section class="party-floor">
          {board ? (
            <Ending {...props} board={board} solution={reviewing ? solution : undefined} />
          ) : table ? (
            <Floor {...props} table={table} />
          ) : (
            <Arrivals {...props} />
          )}
        </section>
        <footer>
          <HostBar {...props} question={question} sign={sign} />
        </footer>
        {shouting !== null && <Shout seat={shouting} face={lookOf(personAt(room, shouting))} />}
      </div>
    </main>
  );
}

function Arrivals(props: PartyProps): JSX.Element {
  const { length } = props.room.players;
  const lesson = props.room.deck?.lesson;
  return (
    <>
      <header>
        <h2>{length > 0 ? playersLine(length) : t`Party`}</h2>
      </header>
      {lesson && <p>{lessonName(lesson)}</p>}
      {length > 0 ? (
        <Crowd {...props} />
      ) : (
        <p class="banner">{t`Scan the code, and your face appears here.`}</p>
      )}
      {length === 1 && <p>{t`A party starts with two players.`}</p>}
    </>
  );
}

function Steps({ card, steps, step, replay }: SolutionSteps): JSX.Element {
  return (
    <div class="card-place">
      <div class="card-size">
        <Solution card={card} steps={steps} step={step} label={t`One solution`} />
        <Button bare class="party-steps-again" aria-label={t`Replay`} onClick={replay} />
      </div>
    </div>
  );
}

function Ending(props: PartyProps & BoardProps & { solution?: SolutionSteps }): JSX.Element {
  const { room, board, solution } = props;
  const cheer = endingLine(props);
  return (
    <>
      <h2 class={widthOf(cheer) > MOST_LETTERS ? 'cheer wordy' : 'cheer'}>{cheer}</h2>
      <div class="party-stage">
        {solution ? (
          <Steps {...solution} />
        ) : (
          <>
            <Podium room={room} board={board} />
            {!entriesOf(props).some(isWinner) && <Crowd {...props} />}
          </>
        )}
      </div>
    </>
  );
}

function Floor(props: PlayProps): JSX.Element {
  const { party, table } = props;
  const { phase, paused, result } = table.view.value;
  const { tally } = party;
  const wait = useWait(props);
  const racing = phase === 'racing';
  const pause = paused && (party.vacant ? t`Paused until a player is back` : t`Paused`);
  return (
    <>
      <header>
        <h2>{cardLine(props)}</h2>
        <Clock {...props} />
        {!racing && wait !== null && <p>{t`Next card in ${{ seconds: wait }} s`}</p>}
      </header>
      {result ? (
        <Outcome {...props} result={result} />
      ) : racing && tally.finished === null ? (
        <p class="banner count">
          <b>{tally.building}</b>{' '}
          {plural(
            { players: tally.building },
            { one: 'is still building', other: 'are still building' },
          )}
        </p>
      ) : (
        <Crowd {...props} />
      )}
      {pause ? (
        <p>{pause}</p>
      ) : (
        !result && (
          <p>{racing ? raceLine(props) : t`Copy the card with all six Kumi, then call!`}</p>
        )
      )}
    </>
  );
}

function firstLine({ room, party: { tally } }: PartyProps): string | null {
  if (!tally.first) return null;
  const name = isolated(nameOf(personAt(room, tally.first.seat)));
  return t`First: ${name}, in ${{ time: timeText(tally.first.time) }}`;
}

function raceLine(props: PartyProps): string {
  const built = builtSoFarLine(props.party.tally.built);
  return lineOf([built, firstLine(props)]);
}

function Outcome(props: PlayProps & { result: RoundResult }): JSX.Element {
  const { room, party, result } = props;
  const { board } = party;
  const restarted = result.winner === null && result.reason === 'restart';
  return (
    <div class="party-outcome">
      <div class="card-place">
        <div class="card-size">{showsSolution(result) && <CardFace card={result.card} />}</div>
      </div>
      <p>
        <b>{restarted ? outcomeLine(props) : <FittedName name={outcomeLine(props)} />}</b>
        {!restarted && firstLine(props)}
      </p>
      {board?.scoring === 'together' && <Crowd {...props} />}
      {board && <Scores room={room} board={board} />}
    </div>
  );
}
