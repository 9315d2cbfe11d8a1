import { isRight } from '../../match/match.js';
import { ofSeat } from '../../match/memo.js';
import { pointsIn } from '../../match/party-score.js';
import type { RoundRecord } from '../../match/trace.js';
import { defaultLook } from '../../protocol/face.js';
import { partySettings } from '../../protocol/party.js';
import { REPORT_FORMAT, type Attempt, type Report } from '../../protocol/report.js';
import { hashOf } from '../base/secret.js';
import { memberAt, type Roster } from '../room/roster.js';
import type { PartyRecord } from '../store/records.js';

/** Whether a secret is that of a party's host, or of the device with the host's own view. */
export function mayReadReport(roster: Roster, hash: string): boolean {
  const hashes = [memberAt(roster, roster.host)?.hash, roster.desk?.hash];
  return roster.party === true && hashes.includes(hash);
}

/** Made from the store alone, so any process can give it, and the room need not be loaded. */
export function reportOf(roomId: string, roster: Roster, rounds: readonly PartyRecord[]): Report {
  const records = rounds.map(({ record }) => record);
  const teams = new Map(
    records.flatMap(({ attendance = [] }) => attendance.map(({ seat, team }) => [seat, team])),
  );
  const players = [
    ...roster.members.filter(({ playing }) => playing),
    ...roster.departed.filter(({ seat }) => teams.has(seat)),
  ];
  const last = rounds.at(-1);
  const { set, scoring } = last ?? partySettings(roster.settings);
  return {
    format: REPORT_FORMAT,
    id: last?.party ?? hashOf(roomId).slice(0, 16),
    at: last?.at ?? null,
    set,
    scoring,
    cards: records.map(({ card, duration }) => ({ card, duration })),
    players: players
      .sort((a, b) => a.seat - b.seat)
      .map(({ seat, name, look }) => {
        const attempts = records.map((record) => attemptIn(record, seat));
        const points = attempts.reduce((sum, attempt) => sum + attempt.points, 0);
        const team = teams.get(seat) ?? null;
        return { seat, name, look: look ?? defaultLook(seat), team, points, attempts };
      }),
  };
}

function attemptIn(record: RoundRecord, seat: number): Attempt {
  const [attendee] = ofSeat(record.attendance ?? [], seat);
  const calls = ofSeat(record.calls, seat);
  const right = calls.find(isRight);
  const steps = record.traces[seat] ?? [];
  // The call that ends a round is stored with it, before the trace has taken it in.
  const lacksEnd = right && steps.at(-1)?.layout !== right.layout;
  const end = Math.max(steps.at(-1)?.time ?? 0, Math.round(right?.time ?? 0));
  const unbuilt = attendee?.gaveUp ? 'gave-up' : attendee ? 'unfinished' : 'absent';
  return {
    result: right ? 'correct' : unbuilt,
    time: right?.time ?? null,
    points: pointsIn(record).get(seat) ?? 0,
    wrongCalls: calls
      .filter((call) => call !== right)
      .map(({ verdict, layout, time }) => ({ verdict, layout, time })),
    trace: lacksEnd ? [...steps, { time: end, layout: right.layout }] : steps,
  };
}
