import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Attempt, Report } from '../../protocol/report.js';
import { shareOf } from '../../reports/attempts.js';
import type { NamedPlayer } from '../../reports/names.js';
import { formatTime } from '../platform/format.js';
import { say } from '../platform/i18n.js';
import type { Captions } from '../play/replay/captions.js';
import { Replay } from '../play/replay/replay.js';
import { describeCard } from '../play/table/commentary.js';
import { cardName, isolated } from '../play/table/names.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { PatternPicture } from '../ui/pictures/pattern.js';
import { PlayerTile } from '../ui/player-tile.js';
import { recordsOf } from './records.js';
import { cardTitle, teamEmblem, teamName, wrongCallsLine } from './words.js';

const RESULT_LABELS = {
  correct: msg({ message: 'Built', context: 'result of a card' }),
  'gave-up': msg({ message: 'Gave up', context: 'result of a card' }),
  unfinished: msg({ message: 'Not finished', context: 'result of a card' }),
  absent: msg({ message: 'Not there', context: 'result of a card' }),
};

/** As many cards as fit across a sheet of paper. The rest go in further tables. */
const ACROSS = 10;
const SIGNS = { correct: '✓', 'gave-up': '⚑', unfinished: '…', absent: '–' } as const;

interface GridProps {
  report: Report;
  players: readonly NamedPlayer[];
}

/** A row for each player and a column for each card. A name opens that player's replay. */
export function Grid({ report, players }: GridProps): JSX.Element {
  // A replay keeps the report that it was opened with, so that a new card does not disturb it.
  const [replayed, replay] = useState<{ report: Report; player: NamedPlayer } | null>(null);
  const starts = Array.from(
    { length: Math.ceil(report.cards.length / ACROSS) },
    (_, i) => i * ACROSS,
  );
  return (
    <section class="panel stack">
      <h2>{t`Every player, every card`}</h2>
      <ul class="legend">
        <li>{`${SIGNS.correct} ${t`Built, with the time taken`}`}</li>
        {(['gave-up', 'unfinished', 'absent'] as const).map((result) => (
          <li key={result}>{`${SIGNS[result]} ${say(RESULT_LABELS[result])}`}</li>
        ))}
        <li>{`✗ ${t`Wrong calls`}`}</li>
      </ul>
      <p class="quiet on-screen">{t`Press a name to replay that player’s cards.`}</p>
      {starts.map((from) => (
        <Sheet
          key={from}
          report={report}
          players={players}
          from={from}
          onReplay={(player) => replay({ report, player })}
        />
      ))}
      {replayed && <PlayerReplay {...replayed} onClose={() => replay(null)} />}
    </section>
  );
}

function Sheet(
  props: GridProps & { from: number; onReplay: (player: NamedPlayer) => void },
): JSX.Element {
  const { report, players, from } = props;
  const cards = report.cards.slice(from, from + ACROSS);
  const scored = report.scoring !== 'together';
  return (
    <div class="sheet">
      <table
        aria-label={
          cards.length === 1
            ? cardTitle(from + 1)
            : t`Cards ${{ from: from + 1 }} to ${{ to: from + cards.length }}`
        }
      >
        <thead>
          <tr>
            <th scope="col">{t`Player`}</th>
            {cards.map(({ card }, i) => (
              <th key={i} scope="col" aria-label={cardTitle(from + i + 1)}>
                <PatternPicture pattern={card.pattern} />
                {from + i + 1}
              </th>
            ))}
            <th scope="col">{t`Built`}</th>
            {scored && <th scope="col">{t`Points`}</th>}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr key={player.seat}>
              <th scope="row">
                <Button
                  bare
                  aria-label={replayLabel(player)}
                  onClick={() => props.onReplay(player)}
                >
                  <PlayerTile
                    as="span"
                    face={player.look}
                    name={player.name}
                    status={player.removed && removedLabel()}
                  >
                    {player.team !== null && (
                      <span title={teamName(player.team)}>{teamEmblem(player.team)}</span>
                    )}
                  </PlayerTile>
                </Button>
              </th>
              {player.attempts.slice(from, from + ACROSS).map((attempt, i) => (
                <Cell key={i} attempt={attempt} number={from + i + 1} />
              ))}
              <td data-label={t`Built`}>{builtOf(player)}</td>
              {scored && <td data-label={t`Points`}>{player.points}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function removedLabel(): string {
  return t({ message: 'removed', context: 'beside a player in a report' });
}

function replayLabel({ name, removed }: NamedPlayer): string {
  const label = t`Replay: ${{ name: isolated(name) }}`;
  return removed ? `${label} (${removedLabel()})` : label;
}

function builtOf({ attempts }: NamedPlayer): string {
  const { built, there } = shareOf(attempts);
  return there > 0 ? `${built} / ${there}` : SIGNS.absent;
}

function Cell({
  attempt: { result, time, wrongCalls },
  number,
}: {
  attempt: Attempt;
  number: number;
}): JSX.Element {
  return (
    <td data-result={result} data-label={cardTitle(number)}>
      <span role="img" aria-label={say(RESULT_LABELS[result])}>
        {SIGNS[result]}
      </span>
      {time !== null && ` ${formatTime(time, 0)}`}
      {result !== 'absent' && wrongCalls.length > 0 && (
        <small role="img" aria-label={wrongCallsLine(wrongCalls.length)}>
          {`✗${wrongCalls.length}`}
        </small>
      )}
    </td>
  );
}

function PlayerReplay(props: {
  report: Report;
  player: NamedPlayer;
  onClose: () => void;
}): JSX.Element {
  const { report, player } = props;
  const rounds = useMemo(() => recordsOf(report, player), [report, player]);
  const captions: Captions = {
    name: () => player.name,
    face: () => player.look,
    outcome: ({ round }) => say(RESULT_LABELS[player.attempts[round]?.result ?? 'absent']),
    cardName,
    describeCard,
  };
  return (
    <Dialog title={t`Replay`} onClose={props.onClose}>
      <Replay rounds={rounds} set={report.set} captions={captions} />
    </Dialog>
  );
}
