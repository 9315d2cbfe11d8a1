import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Report } from '../../protocol/report.js';
import { hardestCards } from '../../reports/hardest.js';
import { named } from '../../reports/names.js';
import { teamStandings } from '../../reports/standings.js';
import { keptClass } from '../data/classes/kept.js';
import { summaryOf } from '../data/reports/store.js';
import { language } from '../platform/i18n.js';
import { cardName } from '../play/table/names.js';
import { timeText } from '../play/table/summary.js';
import { Button } from '../ui/button.js';
import { ErasureWarning } from '../ui/erasure-warning.js';
import { lookName } from '../ui/look-name.js';
import { Page } from '../ui/page.js';
import { Emblem } from '../ui/pictures/emblem.js';
import { PlayerTile } from '../ui/player-tile.js';
import { useNamedReport } from './class-names.js';
import { downloadCsv } from './csv.js';
import { Deletion } from './deletion.js';
import { Findings } from './findings.js';
import { Grid } from './grid.js';
import '../ui/paper.css';
import { PrintButton } from './print-button.js';
import { ReportTitle } from './report-title.js';
import './report.css';
import {
  cardTitle,
  pointsLine,
  sizeOf,
  teamEmblem,
  teamName,
  withKnownLooks,
  wrongCallsLine,
} from './words.js';

/** What a party showed, for its host to read, print or take to a spreadsheet. */
export function ReportPage({
  report: kept,
  warning,
}: {
  report: Report;
  warning: string | null;
}): JSX.Element {
  const report = useNamedReport(kept);
  const ownClass = keptClass(report.class ?? '');
  const [deleting, setDeleting] = useState(false);
  const players = useMemo(() => {
    const order = new Intl.Collator(language.value, { numeric: true });
    return named(withKnownLooks(report), lookName).sort((a, b) => order.compare(a.name, b.name));
  }, [report, language.value]);
  return (
    <Page
      title={t`Party report`}
      back="#/reports"
      wide
      class="party-report printable"
      corner={<PrintButton />}
    >
      <p class="when">
        <b>
          <ReportTitle of={report} />
        </b>{' '}
        {sizeOf(summaryOf(report))}
      </p>
      {warning && (
        <p class="panel" role="alert">
          {warning}
        </p>
      )}
      <ErasureWarning />
      <div class="report-body">
        <div class="stack">
          <Findings report={report} players={players} />
          <Hardest report={report} />
          <Teams report={report} />
        </div>
        <Grid report={report} players={players} />
        <div class="row">
          {ownClass && <Button href={`#/class/${ownClass.id}`}>{t`Open the class`}</Button>}
          <Button onClick={() => downloadCsv(report)}>{t`Download CSV`}</Button>
          <Button icon="clear" onClick={() => setDeleting(true)}>
            {t({ message: 'Delete', context: 'report' })}
          </Button>
        </div>
      </div>
      {deleting && (
        <Deletion
          id={report.id}
          isOfClass={Boolean(report.class)}
          onClose={() => setDeleting(false)}
        />
      )}
    </Page>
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
            <Emblem pattern={card.pattern} marked />
            <p>
              <b>
                {cardTitle(index + 1)}
                {card.name !== null && ' · '}
                <bdi>{cardName(card)}</bdi>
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

/** A team's points are the one score that the grid does not show. */
function Teams({ report }: { report: Report }): JSX.Element | null {
  const entries = teamStandings(report);
  if (entries.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t`Scores`}</h2>
      <ol class="teams">
        {entries.map(({ team, place: rank, points }) => (
          <PlayerTile
            key={team}
            leading={
              <b role="img" aria-label={t`Place ${rank}`}>
                {rank}
              </b>
            }
            face={{ emblem: teamEmblem(team) }}
            name={teamName(team)}
            status={pointsLine(points)}
          />
        ))}
      </ol>
    </section>
  );
}
