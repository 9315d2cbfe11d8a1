import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { REPORT_FORMAT } from '../../protocol/report.js';
import {
  keptReport,
  keptSummaries,
  watchDeletions,
  type ReportSummary,
} from '../data/reports/store.js';
import { Button } from '../ui/button.js';
import { ErasureWarning } from '../ui/erasure-warning.js';
import { Page, Trouble } from '../ui/page.js';
import { ErasureNews } from './deletion.js';
import { ReportPage } from './report-page.js';
import { dateOf, sizeOf } from './words.js';

/** `null` while it is being read. It is read again when another window deletes a report. */
function useKept<T>(read: () => Promise<T>): { kept: T } | 'unreadable' | null {
  const [found, setFound] = useState<{ kept: T } | 'unreadable' | null>(null);
  useLayoutEffect(() => {
    const load = (): void => {
      read().then(
        (kept) => setFound({ kept }),
        () => setFound('unreadable'),
      );
    };
    load();
    return watchDeletions(load);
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
        back="#/friends"
        class="party-reports"
      >
        <ErasureNews />
        {found.kept.length > 0 ? (
          <>
            <p>
              {t`Reports are kept in this browser only, and are lost if its data is cleared.`}{' '}
              <Button bare href="#/progress">{t`Save a copy`}</Button>
            </p>
            <ErasureWarning linked={false} />
          </>
        ) : (
          <p>{t`When you host a party, its report is kept here.`}</p>
        )}
        {found.kept.map((report) => (
          <Button key={report.id} href={`#/reports/${report.id}`}>
            {dateOf(report)} <small>{line(report)}</small>
          </Button>
        ))}
      </Page>
    )
  );
}

export function KeptReport({ id }: { id: string }): JSX.Element | null {
  const found = useKept(() => keptReport(id));
  if (found === null) return null;
  if (found === 'unreadable')
    return <Trouble message={t`This browser won’t open the kept reports.`} />;
  if (!found.kept)
    return (
      <Trouble message={t`This report is not in this browser. It stays on the host’s device.`} />
    );
  return isKnown(found.kept) ? (
    <ReportPage report={found.kept} />
  ) : (
    <Trouble message={t`This report was made by a newer version of the game. Reload to update.`} />
  );
}
