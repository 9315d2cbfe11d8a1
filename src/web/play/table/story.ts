import type { Card } from '../../../cards/card.js';
import { timeOf, type Call, type RoundResult, type RoundRecord } from '../../../match/match.js';
import type { SeatSetup } from '../../../match/setup.js';
import { kumiIn, layoutAt } from '../../../match/trace.js';
import { PACK_SIZE } from '../../../rules/kumi.js';

// What can truly be said of a round or a match, from its records. Times are in milliseconds.

export function rightCallOf({ calls }: RoundResult, seat: number | null): Call | undefined {
  return calls.find((call) => call.seat === seat && call.verdict === 'correct');
}

/** A party keeps back the solution of a void round's card, if that card must be played again. */
export function showsSolution(result: RoundResult): boolean {
  return result.winner !== null || result.solution !== '';
}

/** How long after the winner's call a seat's right one came, if it made one and lost. */
export function gapOf(result: RoundResult, seat: number): number | null {
  const [first, own] = [rightCallOf(result, result.winner), rightCallOf(result, seat)];
  return first && own && own !== first && !own.hurried ? own.time - first.time : null;
}

function gapsOf(result: RoundResult): number[] {
  return result.calls.flatMap(({ seat }) => gapOf(result, seat) ?? []);
}

/** How many Kumi a seat had down when the card was won. */
function downAtTheEnd(record: RoundRecord, seat: number): number {
  const time = rightCallOf(record, record.winner)?.time ?? record.duration;
  return kumiIn(layoutAt(record.traces[seat] ?? [], time));
}

/** The lead over the next right call, or else over the fullest cloth of those who did not call. */
export type Margin = { readonly time: number } | { readonly kumi: number } | null;

export interface Prize {
  readonly round: number;
  readonly card: Card;
  readonly time: number | null;
  readonly margin: Margin;
}

/** The cards that a seat won, oldest first. */
export function prizesOf(records: readonly RoundRecord[], seat: number): Prize[] {
  return records.flatMap((record) => {
    const call = record.winner === seat && rightCallOf(record, seat);
    const { round, card } = record;
    if (!call) return [];
    return { round, card, time: timeOf(call), margin: call.hurried ? null : marginOf(record) };
  });
}

function marginOf(record: RoundRecord): Margin {
  const gaps = gapsOf(record);
  if (gaps.length > 0) return { time: Math.min(...gaps) };
  const others = Object.keys(record.traces)
    .map(Number)
    .filter((seat) => !record.calls.some((call) => call.seat === seat && !call.forgiven));
  const kumi = PACK_SIZE - Math.max(...others.map((seat) => downAtTheEnd(record, seat)));
  return others.length > 0 && kumi > 0 ? { kumi } : null;
}

export type Praise =
  | { readonly kind: 'sweep' | 'comeback' | 'sure' | 'bold' | 'played' }
  | { readonly kind: 'fastest' | 'close' | 'best'; readonly time: number }
  | { readonly kind: 'nearly'; readonly kumi: number };

const CLOSE_FINISH = 3_000;

/**
 * A kind and true word for each seat, by seat. Two share a kind of word only when one of them has
 * nothing else. `records` must hold every round of the match.
 */
export function praiseFor(
  records: readonly RoundRecord[],
  seats: readonly Pick<SeatSetup, 'seat'>[],
  champion: number,
): Map<number, Praise> {
  const given = new Map<number, Praise>();
  // The champion has the most to choose from, and so chooses last.
  const order = [...seats].sort(
    (a, b) => Number(a.seat === champion) - Number(b.seat === champion),
  );
  for (const { seat } of order) {
    const truths = truthsOf(records, seat, champion);
    const taken = [...given.values()].map(({ kind }) => kind);
    const fresh = truths.find(({ kind }) => !taken.includes(kind));
    given.set(seat, fresh ?? truths[0] ?? { kind: 'played' });
  }
  return given;
}

/** The most telling first. */
function truthsOf(records: readonly RoundRecord[], seat: number, champion: number): Praise[] {
  const calls = records.flatMap((record) => record.calls);
  const own = calls.filter((call) => call.seat === seat);
  const right = own.filter(({ verdict }) => verdict === 'correct');
  const time = Math.min(...right.flatMap((call) => timeOf(call) ?? []));
  const winners = records.flatMap(({ winner }) => winner ?? []);
  const gap = Math.min(...records.flatMap((record) => gapOf(record, seat) ?? []));
  const lost = records.filter(({ winner }) => winner !== seat);
  const kumi = Math.max(0, ...lost.map((record) => downAtTheEnd(record, seat)));
  const isFastest = calls.every(
    (call) => call.verdict !== 'correct' || (timeOf(call) ?? time) >= time,
  );

  const truths: (Praise | false)[] = [
    winners.length > 1 && winners.every((winner) => winner === seat) && { kind: 'sweep' },
    seat === champion && wasBehind(winners, seat) && { kind: 'comeback' },
    time < Infinity && isFastest && { kind: 'fastest', time },
    gap <= CLOSE_FINISH && { kind: 'close', time: gap },
    right.length > 0 && right.length === own.length && { kind: 'sure' },
    time < Infinity && { kind: 'best', time },
    right.length === 0 && own.length > 0 && { kind: 'bold' },
    kumi > 1 && { kind: 'nearly', kumi },
  ];
  return truths.filter((truth) => truth !== false);
}

function wasBehind(winners: readonly number[], seat: number): boolean {
  const cards = new Map<number, number>();
  return winners.some((winner) => {
    const count = (cards.get(winner) ?? 0) + 1;
    cards.set(winner, count);
    return count > (cards.get(seat) ?? 0);
  });
}
