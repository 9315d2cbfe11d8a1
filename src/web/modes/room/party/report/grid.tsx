import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Attempt, Report, ReportPlayer } from '../../../../../protocol/report.js';
import { formatSeconds } from '../../../../platform/format.js';
import type { Captions } from '../../../../play/replay/captions.js';
import { Replay } from '../../../../play/replay/replay.js';
import { describeCard } from '../../../../play/table/commentary.js';
import { cardName, isolated } from '../../../../play/table/names.js';
import { Button } from '../../../../ui/button.js';
import { Dialog } from '../../../../ui/dialog.js';
import { PatternPicture } from '../../../../ui/pictures/pattern.js';
import { PlayerTile } from '../../../../ui/player-tile.js';
import { tableWords } from '../../../../ui/words.js';
import { lookOf, nameOf, partyWords, teamEmblem, teamName } from '../words.js';
import { recordsOf } from './records.js';
import { reportWords } from './words.js';

/** As many cards as fit across a sheet of paper. The rest go in further tables. */
const ACROSS = 10;
const SIGNS = { correct: '✓', 'gave-up': '⚑', unfinished: '…', absent: '–' } as const;

interface GridProps {
  report: Report;
  players: readonly ReportPlayer[];
}

/** A row for each player and a column for each card. A name opens that player's replay. */
export function Grid({ report, players }: GridProps): JSX.Element {
  const t = reportWords.value;
  const [replayed, replay] = useState<ReportPlayer | null>(null);
  const starts = Array.from(
    { length: Math.ceil(report.cards.length / ACROSS) },
    (_, i) => i * ACROSS,
  );
  return (
    <section class="panel stack">
      <h2>{t.grid}</h2>
      <ul class="legend">
        <li>{`${SIGNS.correct} ${t.inSeconds}`}</li>
        {(['gave-up', 'unfinished', 'absent'] as const).map((result) => (
          <li key={result}>{`${SIGNS[result]} ${t.results[result]}`}</li>
        ))}
        <li>{`✗ ${t.wrongCalls}`}</li>
      </ul>
      <p class="quiet on-screen">{t.aboutReplay}</p>
      {starts.map((from) => (
        <Sheet key={from} report={report} players={players} from={from} onReplay={replay} />
      ))}
      {replayed && <PlayerReplay report={report} player={replayed} onClose={() => replay(null)} />}
    </section>
  );
}

function Sheet(
  props: GridProps & { from: number; onReplay: (player: ReportPlayer) => void },
): JSX.Element {
  const t = reportWords.value;
  const { report, players, from } = props;
  const cards = report.cards.slice(from, from + ACROSS);
  const scored = report.scoring !== 'together';
  return (
    <div class="sheet">
      <table aria-label={t.cards(from + 1, from + cards.length)}>
        <thead>
          <tr>
            <th scope="col">{t.player}</th>
            {cards.map(({ card }, i) => (
              <th key={i} scope="col" aria-label={t.card(from + i + 1)}>
                <PatternPicture pattern={card.pattern} />
                {from + i + 1}
              </th>
            ))}
            <th scope="col">{t.built}</th>
            {scored && <th scope="col">{t.points}</th>}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr key={player.seat}>
              <th scope="row">
                <Button
                  bare
                  aria-label={t.replayOf(isolated(nameOf(player)))}
                  onClick={() => props.onReplay(player)}
                >
                  <PlayerTile as="span" face={lookOf(player)} name={nameOf(player)}>
                    {player.team !== null && (
                      <span title={teamName(player.team)}>{teamEmblem(player.team)}</span>
                    )}
                  </PlayerTile>
                </Button>
              </th>
              {player.attempts.slice(from, from + ACROSS).map((attempt, i) => (
                <Cell key={i} attempt={attempt} number={from + i + 1} />
              ))}
              <td data-label={t.built}>{builtOf(player)}</td>
              {scored && <td data-label={t.points}>{player.points}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function builtOf({ attempts }: ReportPlayer): string {
  const there = attempts.filter(({ result }) => result !== 'absent');
  return `${there.filter(({ result }) => result === 'correct').length} / ${there.length}`;
}

function Cell({
  attempt: { result, time, wrongCalls },
  number,
}: {
  attempt: Attempt;
  number: number;
}): JSX.Element {
  return (
    <td data-result={result} data-label={reportWords.value.card(number)}>
      <span role="img" aria-label={reportWords.value.results[result]}>
        {SIGNS[result]}
      </span>
      {time !== null && ` ${formatSeconds(time, 0)}`}
      {wrongCalls.length > 0 && (
        <small role="img" aria-label={partyWords.value.wrongCalls(wrongCalls.length)}>
          {`✗${wrongCalls.length}`}
        </small>
      )}
    </td>
  );
}

function PlayerReplay(props: {
  report: Report;
  player: ReportPlayer;
  onClose: () => void;
}): JSX.Element {
  const t = reportWords.value;
  const { report, player } = props;
  const rounds = useMemo(() => recordsOf(report, player), [report, player]);
  const captions: Captions = {
    name: () => nameOf(player),
    face: () => lookOf(player),
    outcome: ({ round }) => t.results[player.attempts[round]?.result ?? 'absent'],
    cardName,
    describeCard,
  };
  return (
    <Dialog title={tableWords.value.replay} onClose={props.onClose}>
      <Replay rounds={rounds} set={report.set} captions={captions} />
    </Dialog>
  );
}
