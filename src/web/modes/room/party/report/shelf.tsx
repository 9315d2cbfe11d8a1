import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { REPORT_FORMAT, type Report } from '../../../../../protocol/report.js';
import { keptReport, keptReports } from '../../../../data/reports.js';
import { Button } from '../../../../ui/button.js';
import { Page, Trouble } from '../../../../ui/page.js';
import { ReportPage } from './report-page.js';
import { dateOf, reportWords, sizeOf } from './words.js';

/** `null` while it is being read. */
function useKept<T>(read: () => Promise<T>): { kept: T } | 'unreadable' | null {
  const [found, setFound] = useState<{ kept: T } | 'unreadable' | null>(null);
  useLayoutEffect(() => {
    read().then(
      (kept) => setFound({ kept }),
      () => setFound('unreadable'),
    );
  }, []);
  return found;
}

function isKnown({ format }: { format: number }): boolean {
  return format === REPORT_FORMAT;
}

/** Every report that this browser keeps. */
export function Shelf(): JSX.Element | null {
  const t = reportWords.value;
  const found = useKept(keptReports);
  if (found === 'unreadable') return <Trouble message={t.unreadable} />;
  const line = (report: Report): string => (isKnown(report) ? sizeOf(report) : t.newer);
  return (
    found && (
      <Page title={t.all} back="#/friends" class="party-reports">
        <p>{found.kept.length > 0 ? t.private : t.none}</p>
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
  const t = reportWords.value;
  const found = useKept(() => keptReport(id));
  if (found === null) return null;
  if (found === 'unreadable') return <Trouble message={t.unreadable} />;
  if (!found.kept) return <Trouble message={t.missing} />;
  return isKnown(found.kept) ? <ReportPage report={found.kept} /> : <Trouble message={t.newer} />;
}
