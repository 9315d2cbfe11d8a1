import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Report } from '../../protocol/report.js';
import { habitsOf, strugglesOf } from '../../reports/habits.js';
import { hardestCards } from '../../reports/hardest.js';
import { named, type NamedPlayer } from '../../reports/names.js';
import { playerStandings, teamStandings } from '../../reports/standings.js';
import { COLOUR_LABELS } from '../../text/labels.js';
import { summaryOf } from '../data/reports/store.js';
import { language, say } from '../platform/i18n.js';
import { cardName } from '../play/table/names.js';
import { timeText } from '../play/table/summary.js';
import { Button } from '../ui/button.js';
import { ErasureWarning } from '../ui/erasure-warning.js';
import { lookName } from '../ui/look-name.js';
import { Page } from '../ui/page.js';
import { PatternPicture } from '../ui/pictures/pattern.js';
import { PlayerTile } from '../ui/player-tile.js';
import { downloadCsv } from './csv.js';
import { Deletion } from './deletion.js';
import { Grid } from './grid.js';
import './report.css';
import {
  cardTitle,
  dateOf,
  pointsLine,
  sizeOf,
  teamEmblem,
  teamName,
  withKnownLooks,
  wrongCallsLine,
} from './words.js';

/** The places of a race that are listed, with all who share them. */
const PLACES = 3;

/** What a party showed, for its host to read, print or take to a spreadsheet. */
export function ReportPage({
  report,
  warning,
}: {
  report: Report;
  warning: string | null;
}): JSX.Element {
  const [deleting, setDeleting] = useState(false);
  const players = useMemo(() => {
    const order = new Intl.Collator(language.value, { numeric: true });
    return named(withKnownLooks(report), lookName).sort((a, b) => order.compare(a.name, b.name));
  }, [report, language.value]);
  return (
    <Page title={t`Party report`} back="#/reports" class="party-report">
      <p>
        <b>{dateOf(report)}</b> · {sizeOf(summaryOf(report))}
      </p>
      <div class="row">
        <Button primary onClick={() => print()}>
          {t`Print`}
        </Button>
        <Button onClick={() => downloadCsv(report)}>{t`Download CSV`}</Button>
        <Button onClick={() => setDeleting(true)}>
          {t({ message: 'Delete', context: 'report' })}
        </Button>
      </div>
      {warning && (
        <p class="panel" role="alert">
          {warning}
        </p>
      )}
      <ErasureWarning />
      <Findings report={report} players={players} />
      <Hardest report={report} />
      <Leaders report={report} players={players} />
      <Grid report={report} players={players} />
      {deleting && <Deletion id={report.id} onClose={() => setDeleting(false)} />}
    </Page>
  );
}

function findingsOf(report: Report, player: NamedPlayer): string[] {
  const habits = habitsOf(report, player).map((found) => {
    const cards = plural({ cards: found.cards }, { one: '# card', other: '# cards' });
    if (found.habit === 'colours')
      return t`Mixes up ${{ one: say(COLOUR_LABELS[found.colours[0]]) }} and ${{ other: say(COLOUR_LABELS[found.colours[1]]) }} (${cards}).`;
    return found.habit === 'mirror'
      ? t`Builds mirror images (${cards}).`
      : t`Misses hidden stacks (${cards}).`;
  });
  const struggles = strugglesOf(player);
  if (!struggles) return habits;
  const { missed, there } = struggles;
  return [...habits, t`Did not finish ${missed} of ${there} cards.`];
}

function Findings({ report, players }: { report: Report; players: NamedPlayer[] }): JSX.Element {
  const found = useMemo(
    () =>
      players
        .map((player) => ({ player, lines: findingsOf(report, player) }))
        .filter(({ lines }) => lines.length > 0),
    [players],
  );
  return (
    <section class="panel stack">
      <h2>{t`Who needs help with what`}</h2>
      {found.length > 0 && (
        <ul class="findings">
          {found.map(({ player, lines }) => (
            <PlayerTile
              key={player.seat}
              face={player.look}
              name={player.name}
              status={lines.join(' ')}
            />
          ))}
        </ul>
      )}
      <p class="quiet">
        {found.length > 0
          ? t`Only what happened on at least two cards is listed.`
          : t`Nobody made the same kind of mistake on two cards.`}
      </p>
    </section>
  );
}

function Hardest({ report }: { report: Report }): JSX.Element | null {
  const hardest = hardestCards(report);
  if (hardest.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t`The hardest cards`}</h2>
      <ol class="hardest">
        {hardest.map(({ index, card, there, built, wrongCalls, medianTime }) => (
          <li key={index}>
            <PatternPicture pattern={card.pattern} />
            <p>
              <b>
                {cardTitle(index + 1)} <bdi>{card.name !== null && `· ${cardName(card)}`}</bdi>
              </b>
              <span>{t`${built} of ${there} built it`}</span>
              <span>{wrongCallsLine(wrongCalls)}</span>
              {medianTime !== null && (
                <span>{t`Median time: ${{ time: timeText(medianTime) }}`}</span>
              )}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Leaders({
  report,
  players,
}: {
  report: Report;
  players: NamedPlayer[];
}): JSX.Element | null {
  const entries = [
    ...playerStandings(report.scoring, players)
      .filter(({ place, points }) => place <= PLACES && points > 0)
      .map((player) => ({ ...player, face: player.look })),
    ...teamStandings(report).map(({ team, ...standing }) => ({
      ...standing,
      name: teamName(team),
      face: { emblem: teamEmblem(team) },
    })),
  ];
  if (entries.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t`Scores`}</h2>
      <ol class="leaders">
        {entries.map(({ name, face, place: rank, points }) => (
          <PlayerTile
            key={name}
            leading={
              <b role="img" aria-label={t`Place ${rank}`}>
                {rank}
              </b>
            }
            face={face}
            name={name}
            status={pointsLine(points)}
          />
        ))}
      </ol>
    </section>
  );
}
