import type { Call, RoundRecord } from '../../../match/match.js';
import { formatCell } from '../../../rules/cell.js';
import { kindOf, type Kumi, type SetName } from '../../../rules/kumi.js';
import { parseLayout } from '../../../rules/layout.js';

/** A Kumi keeps its `id` from frame to frame, so that it glides to its new place. */
type Piece = Kumi & { readonly id: number };

/** What one cloth shows from a moment on. */
export interface Frame {
  readonly time: number;
  readonly pieces: readonly Piece[];
  /** The call made with this layout. */
  readonly call: Call | null;
}

/** One seat's round, oldest frame first. */
export type Reel = readonly Frame[];

const BARE: Frame = { time: 0, pieces: [], call: null };

/** The seats that have something to show. */
export function seatsIn({ traces, calls }: RoundRecord): number[] {
  const seats = [...Object.keys(traces).map(Number), ...calls.map(({ seat }) => seat)];
  return [...new Set(seats)].sort((a, b) => a - b);
}

export function reelOf({ traces, calls }: RoundRecord, seat: number, set: SetName): Reel {
  const own = calls.filter((call) => call.seat === seat);
  // Online, a call's counted time can be earlier than the arrival of the drops that led to it (J12).
  const end = own.find(({ forgiven }) => !forgiven)?.time ?? Infinity;
  const steps = [
    ...(traces[seat] ?? []).filter(({ time }) => time < end).map((s) => ({ ...s, call: null })),
    ...own.map((call) => ({ time: call.time, layout: call.layout, call })),
  ].sort((a, b) => a.time - b.time);

  const reel = [BARE];
  let shown = '';
  for (const { time, layout, call } of steps) {
    if (layout === shown && !call) continue;
    shown = layout;
    reel.push({ time, call, pieces: follow(reel.at(-1)?.pieces ?? [], parseLayout(layout, set)) });
  }
  return reel;
}

export function frameAt(reel: Reel, time: number): Frame {
  return reel.findLast((frame) => frame.time <= time) ?? BARE;
}

/** Gives each Kumi the id of the one that lay there before, or else of a twin that has moved. */
function follow(before: readonly Piece[], layout: readonly Kumi[]): Piece[] {
  const free = [...before];
  const take = (name: (kumi: Kumi) => string, kumi: Kumi): number | undefined => {
    const index = free.findIndex((other) => name(other) === name(kumi));
    return index < 0 ? undefined : free.splice(index, 1)[0]?.id;
  };
  const kind = ({ tints }: Kumi): string => kindOf(tints);
  const place = (kumi: Kumi): string => kind(kumi) + kumi.cells.map(formatCell).sort().join();
  const stayed = layout.map((kumi) => take(place, kumi));
  let unused = Math.max(0, ...before.map(({ id }) => id));
  return layout.map((kumi, i) => ({ ...kumi, id: stayed[i] ?? take(kind, kumi) ?? ++unused }));
}
