import type { Report } from '../../protocol/report.js';
import { keepReport, keptReport, type ReportSummary } from '../data/reports/store.js';
import { faultOf, fetchReportUpdate } from '../play/room/api.js';
import { completeReport } from './copy.js';
import { hostSeatOf } from './host-seat.js';

export interface CaughtUp {
  /** The server gave no answer, so it may have more. */
  readonly unreachable?: boolean;
  /** The whole report, if this browser could not store it. */
  readonly unstored?: Report | undefined;
}

/** A party can go on from another device, so its room may have more than this browser has stored. */
export async function catchUp({ id, room }: ReportSummary): Promise<CaughtUp> {
  if (!room) return {};
  const { code, secret } = hostSeatOf(room);
  let unreachable = false;
  const { report, fault } = await completeReport(id, {
    fetch: (held) =>
      fetchReportUpdate({ code, secret, held }).catch((error: unknown) => {
        unreachable = !['no-such-room', 'not-host'].includes(faultOf(error).reason);
        throw error;
      }),
    load: () => keptReport(id),
    keep: (whole) => keepReport(whole, room),
  });
  return { unreachable, unstored: fault === 'notKept' ? report : undefined };
}
