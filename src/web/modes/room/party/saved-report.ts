import { useEffect, useState } from 'preact/hooks';
import type { Report } from '../../../../protocol/report.js';
import { keepReport } from '../../../data/reports.js';
import { fetchReport } from '../../../play/room/api.js';
import { keptSeat } from '../../../play/room/kept.js';
import type { RoomProps } from '../parts/props.js';
import { isHost } from '../parts/wording.js';

const RETRY = 3_000;

/** The host's copy of the report. It is `undefined` until it holds every card that was played. */
export interface SavedReport {
  readonly report?: Report;
  readonly fault?: 'notFetched' | 'notKept';
}

/** Fetches the report after every card, so that it outlasts a party that is never finished. */
export function useSavedReport({ visit, room }: RoomProps, played: number): SavedReport {
  const [savedReport, setSavedReport] = useState<SavedReport>({});
  const [tries, setTries] = useState(0);
  const code = isHost(room) && played > 0 ? room.code : null;
  const names = room.players
    .map(({ name }) => name)
    .filter(Boolean)
    .join('\n');
  const { online } = visit.connection;

  useEffect(() => {
    if (code === null) setSavedReport({});
    if (code === null || !online) return;
    let wanted = true;
    let timer: number | undefined;
    fetchReport({ code, secret: keptSeat(code)?.secret }).then(
      async (report) => {
        // An answer that was overtaken must not replace a later one.
        if (!wanted || report.cards.length === 0) return;
        const kept = await keepReport(report).then(
          () => true,
          () => false,
        );
        setSavedReport(kept ? { report } : { report, fault: 'notKept' });
      },
      () => {
        if (!wanted) return;
        setSavedReport((known) =>
          known.report?.cards.length === played ? known : { fault: 'notFetched' },
        );
        timer = window.setTimeout(() => setTries(tries + 1), RETRY);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [code, played, names, online, tries]);

  return savedReport.report && savedReport.report.cards.length !== played ? {} : savedReport;
}
