import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Report } from '../../protocol/report.js';
import { shareOf } from '../../reports/attempts.js';
import type { NamedPlayer } from '../../reports/names.js';
import { playedBy } from '../../reports/played.js';
import { playerStandings } from '../../reports/standings.js';
import { isolated } from '../play/table/names.js';
import { Button } from '../ui/button.js';
import { PatternPicture } from '../ui/pictures/pattern.js';
import { PlayerTile } from '../ui/player-tile.js';
import './grid.css';
import { ReplayDialog, type Replayed } from './replay-dialog.js';
import { Legend, ResultTile } from './result-tile.js';
import { cardTitle, guestLabel, teamEmblem, teamName } from './words.js';

/** As many cards as fit across a sheet of paper. The rest go in further tables. */
const ACROSS = 10;
/** As many as fit on one line of a phone, in grid.css. */
const ACROSS_PHONE = 5;
/** The places of a race that get a medal, with all who share them. */
const MEDALS = 3;

interface GridProps {
  report: Report;
  players: readonly NamedPlayer[];
}

/** A row for each player and a column for each card. A name opens that player's replay. */
export function Grid({ report, players }: GridProps): JSX.Element {
  // A replay keeps the report that it was opened with, so that a new card does not disturb it.
  const [replayed, replay] = useState<Replayed | null>(null);
  const starts = Array.from(
    { length: Math.ceil(report.cards.length / ACROSS) },
    (_, i) => i * ACROSS,
  );
  return (
    <section class="panel report-grid">
      <h2>{t`Every player, every card`}</h2>
      <Legend players={players} />
      <p class="quiet on-screen">{t`Press a name to replay that player’s cards.`}</p>
      {starts.map((from) => (
        <Sheet
          key={from}
          report={report}
          players={players}
          from={from}
          onReplay={(player) =>
            replay({ ...player, set: report.set, cards: playedBy(report, player) })
          }
        />
      ))}
      {replayed && <ReplayDialog {...replayed} onClose={() => replay(null)} />}
    </section>
  );
}

function Sheet(
  props: GridProps & { from: number; onReplay: (player: NamedPlayer) => void },
): JSX.Element {
  const { report, players, from } = props;
  const cards = report.cards.slice(from, from + ACROSS);
  const scored = report.scoring !== 'together';
  const medals = new Map(
    playerStandings(report.scoring, players)
      .filter(({ place, points }) => place <= MEDALS && points > 0)
      .map(({ seat, place }) => [seat, place]),
  );
  const lines = Math.ceil(cards.length / ACROSS_PHONE);
  const across = Math.ceil(cards.length / lines);
  return (
    <div class="sheet" style={{ '--cards': cards.length, '--lines': lines, '--across': across }}>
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
                {/* Not an `Emblem`, whose cells Chromium misplaces in a head that it prints twice. */}
                <PatternPicture pattern={card.pattern} />
                {from + i + 1}
              </th>
            ))}
            <th scope="col" class="total">
              {scored && <b>{t`Points`}</b>} <small>{t`Built`}</small>
            </th>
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
                    status={
                      player.removed
                        ? removedLabel()
                        : report.class && !player.pupil && guestLabel()
                    }
                  >
                    {player.team !== null && (
                      <span title={teamName(player.team)}>{teamEmblem(player.team)}</span>
                    )}
                  </PlayerTile>
                </Button>
              </th>
              {player.attempts.slice(from, from + ACROSS).map((attempt, i) => (
                <td key={i}>
                  <div class="tile-frame">
                    <ResultTile attempt={attempt} />
                  </div>
                </td>
              ))}
              <td class="total">
                {scored && (
                  <b>
                    <Medal rank={medals.get(player.seat)} /> {player.points}
                  </b>
                )}{' '}
                <small>
                  <span dir="ltr">{builtOf(player)}</span>
                </small>
              </td>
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
  return there > 0 ? `${built} / ${there}` : '–';
}

function Medal({ rank }: { rank: number | undefined }): JSX.Element | null {
  return rank === undefined ? null : (
    <span class="medal" role="img" aria-label={t`Place ${rank}`}>
      {rank}
    </span>
  );
}
