import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { REPORT_FORMAT, type Report } from '../../protocol/report.js';
import {
  keptReport,
  keptSummaries,
  watchReports,
  type ReportSummary,
} from '../data/reports/store.js';
import { say } from '../platform/i18n.js';
import { Button } from '../ui/button.js';
import { ErasureWarning } from '../ui/erasure-warning.js';
import { Face } from '../ui/face.js';
import { lookOf } from '../ui/look-name.js';
import { Page } from '../ui/page.js';
import { Emblem } from '../ui/pictures/emblem.js';
import { Poster } from '../ui/poster.js';
import { ROUTE_EMBLEMS } from '../ui/route-emblems.js';
import { ROUTE_LABELS } from '../ui/route-labels.js';
import { Trouble } from '../ui/screen.js';
import { catchUp, type CaughtUp } from './catch-up.js';
import { ErasureNews } from './deletion.js';
import { ReportPage } from './report-page.js';
import { ReportTitle } from './report-title.js';
import './shelf.css';
import { sizeOf } from './words.js';

const GLIMPSE = { cards: 6, faces: 30 };

type Found<T> = ({ kept: T } & CaughtUp) | 'unreadable' | null;

/**
 * `null` while it is being read. It follows what other windows store and delete, and the report
 * with this `id` is brought up to date from its room. With no `id` that is only the newest, since
 * the server limits how often a closed room may be asked for.
 */
function useKept<T>(read: () => Promise<T>, id?: string): Found<T> {
  const [found, setFound] = useState<Found<T>>(null);
  useLayoutEffect(() => {
    let caughtUp: CaughtUp = {};
    const concerns = (report: { id: string }): boolean => id === undefined || report.id === id;
    const load = (): Promise<void> =>
      read().then(
        (kept) => setFound({ kept, ...caughtUp }),
        () => setFound('unreadable'),
      );
    const open = async (): Promise<void> => {
      await load();
      const summary = (await keptSummaries()).find(concerns);
      if (!summary || !isKnown(summary)) return;
      caughtUp = await catchUp(summary);
      await load();
    };
    open().catch(() => setFound('unreadable'));
    return watchReports((change) => {
      if (!concerns(change)) return;
      caughtUp = {};
      void load();
    });
  }, []);
  return found;
}

function isKnown({ format }: { format: number }): boolean {
  return format === REPORT_FORMAT;
}

/** Only the newest is read whole, since a report's replays can take megabytes. */
async function readShelf(): Promise<{ summaries: ReportSummary[]; newest: Report | undefined }> {
  const summaries = await keptSummaries();
  const [first] = summaries;
  return { summaries, newest: first && isKnown(first) ? await keptReport(first.id) : undefined };
}

/** Every report that this browser keeps. */
export function Shelf(): JSX.Element | null {
  const found = useKept(readShelf);
  if (found === 'unreadable')
    return <Trouble message={t`This browser won’t open the kept reports.`} />;
  const line = (report: ReportSummary): string =>
    isKnown(report)
      ? sizeOf(report)
      : t`This report was made by a newer version of the game. Reload to update.`;
  return (
    found && (
      <Page
        title={t({ message: 'Party reports', context: 'link to the list' })}
        back="#/teach"
        wide
        class="party-reports"
      >
        <ErasureNews />
        {found.kept.summaries.length > 0 ? (
          <>
            <ul class="report-list">
              {found.kept.summaries.map((report, i) => {
                const whole = i === 0 ? found.kept.newest : undefined;
                return (
                  <li key={report.id} class={whole && 'newest-report'}>
                    <Button href={`#/reports/${report.id}`}>
                      {whole ? (
                        <Glimpse report={whole} />
                      ) : (
                        <Emblem pattern={ROUTE_EMBLEMS.reports} />
                      )}
                      <span class="report-title">
                        <ReportTitle of={report} /> <small>{line(report)}</small>
                      </span>
                      {whole && <span class="button primary">{t`Open the report`}</span>}
                    </Button>
                  </li>
                );
              })}
            </ul>
            <p class="quiet">
              {t`Reports are kept in this browser only, and are lost if its data is cleared.`}{' '}
              <Button bare href="#/progress">{t`Save a copy`}</Button>
            </p>
            <ErasureWarning linked={false} />
          </>
        ) : (
          <Poster pattern={ROUTE_EMBLEMS.reports}>
            <h2>{t`Who needs help with what`}</h2>
            <p>{t`When you host a party, its report is kept here.`}</p>
            <Button primary href="#/party">
              {say(ROUTE_LABELS.party)}
            </Button>
          </Poster>
        )}
      </Page>
    )
  );
}

/** A party's first cards and faces, by which its host knows it. */
function Glimpse({ report }: { report: Report }): JSX.Element {
  const cards = report.cards.slice(0, GLIMPSE.cards);
  return (
    <>
      <span class="report-cards" style={{ '--across': Math.min(cards.length, 3) }}>
        {cards.map(({ card }, i) => (
          <Emblem key={i} pattern={card.pattern} marked />
        ))}
      </span>
      <span class="report-faces">
        {report.players.slice(0, GLIMPSE.faces).map((player) => (
          <Face key={player.seat} of={lookOf(player)} />
        ))}
      </span>
    </>
  );
}

function warningOf({ unreachable, unstored }: CaughtUp): string | null {
  if (unstored) return t`This browser can’t keep the report. Download it before you leave.`;
  return unreachable
    ? t`The server can’t be reached. If the party went on without this device, its last cards are missing here.`
    : null;
}

export function KeptReport({ id }: { id: string }): JSX.Element | null {
  const found = useKept(() => keptReport(id), id);
  if (found === null) return null;
  if (found === 'unreadable')
    return <Trouble message={t`This browser won’t open the kept reports.`} />;
  if (!found.kept)
    return (
      <Trouble message={t`This report is not in this browser. It stays on the host’s device.`} />
    );
  return isKnown(found.kept) ? (
    <ReportPage report={found.unstored ?? found.kept} warning={warningOf(found)} />
  ) : (
    <Trouble message={t`This report was made by a newer version of the game. Reload to update.`} />
  );
}
