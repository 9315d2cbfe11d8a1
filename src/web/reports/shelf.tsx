import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { REPORT_FORMAT } from '../../protocol/report.js';
import {
  keptReport,
  keptSummaries,
  watchReports,
  type ReportSummary,
} from '../data/reports/store.js';
import { say } from '../platform/i18n.js';
import { Button } from '../ui/button.js';
import { ErasureWarning } from '../ui/erasure-warning.js';
import { Page } from '../ui/page.js';
import { Emblem } from '../ui/pictures/emblem.js';
import { Poster } from '../ui/poster.js';
import { ROUTE_EMBLEMS } from '../ui/route-emblems.js';
import { ROUTE_LABELS } from '../ui/route-labels.js';
import { Trouble } from '../ui/screen.js';
import { catchUp, type CaughtUp } from './catch-up.js';
import { ErasureNews } from './deletion.js';
import { ReportPage } from './report-page.js';
import './shelf.css';
import { dateOf, sizeOf } from './words.js';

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

/** Every report that this browser keeps. */
export function Shelf(): JSX.Element | null {
  const found = useKept(keptSummaries);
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
        {found.kept.length > 0 ? (
          <div class="kept-reports">
            <div class="stack">
              <ul class="report-list">
                {found.kept.map((report) => (
                  <li key={report.id}>
                    <Button href={`#/reports/${report.id}`}>
                      <Emblem pattern={ROUTE_EMBLEMS.reports} />
                      <span>
                        {dateOf(report)} <small>{line(report)}</small>
                      </span>
                    </Button>
                  </li>
                ))}
              </ul>
              <p class="quiet">
                {t`Reports are kept in this browser only, and are lost if its data is cleared.`}{' '}
                <Button bare href="#/progress">{t`Save a copy`}</Button>
              </p>
              <ErasureWarning linked={false} />
            </div>
            <Purpose />
          </div>
        ) : (
          <Purpose>
            <Button primary href="#/party">
              {say(ROUTE_LABELS.party)}
            </Button>
          </Purpose>
        )}
      </Page>
    )
  );
}

/** What reports are for. */
function Purpose({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <Poster pattern={ROUTE_EMBLEMS.reports}>
      <h2>{t`Who needs help with what`}</h2>
      <p>{t`When you host a party, its report is kept here.`}</p>
      {children}
    </Poster>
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
