import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  keepReport,
  keptReport,
  keptSummaries,
  watchReports,
} from '../../../data/reports/store.js';
import { fetchReportUpdate } from '../../../play/room/api.js';
import { keptSeat } from '../../../play/room/kept.js';
import { ReportCopy, type CopyState } from '../../../reports/copy.js';
import type { RoomProps } from '../parts/props.js';
import { isHost } from '../parts/wording.js';

/** The host's copy of the report. It has no `report` until it holds every card that was played. */
export interface SavedReport extends CopyState {
  /** Only on the other device with the host's view, which fetches nothing until this is called. */
  readonly ask?: () => void;
  readonly sync: () => Promise<CopyState>;
}

/** Keeps the report after every card, so that it outlasts a party that is never finished. */
export function useSavedReport({ visit, room }: RoomProps): SavedReport {
  const { played = 0, renames = 0, device } = visit.party.value ?? {};
  const seats = room.players.map(({ seat }) => seat).join();
  const copy = useMemo(() => copyOf(room.code ?? ''), [room.code]);
  const [asked, setAsked] = useState(false);
  const unasked = device?.you === true && !asked;
  const fetching = isHost(room) && !unasked && visit.connection.online;

  useEffect(
    () =>
      watchReports(({ id, deleted }) => {
        if (deleted) copy.noteDeletion(id);
      }),
    [copy],
  );
  useEffect(() => () => copy.pause(), [copy, fetching]);
  useEffect(() => {
    if (fetching) copy.see({ played, renames, seats });
    // Asking holds for one party.
    if (played === 0) setAsked(false);
  }, [copy, fetching, played, renames, seats]);

  const sync = (): Promise<CopyState> => copy.sync();
  const state = copy.state.value;
  if (played === 0) return { sync };
  if (unasked) return { sync, ask: () => setAsked(true) };
  const isWhole = state.report?.cards.length === played;
  if (state.fault === 'notFetched' && !isWhole) return { sync, fault: state.fault };
  if (state.deleted) return { sync, deleted: true };
  return isWhole ? { sync, ...state } : { sync };
}

function copyOf(code: string): ReportCopy {
  const room = { code, secret: keptSeat(code)?.secret ?? '' };
  return new ReportCopy({
    fetch: (held) => fetchReportUpdate({ ...room, held }),
    async load() {
      const latest = (await keptSummaries()).find((summary) => summary.room?.code === code);
      return latest && keptReport(latest.id);
    },
    keep: (report) => keepReport(report, room),
  });
}
