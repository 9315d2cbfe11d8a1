import { defaultLook } from '../../protocol/face.js';
import { partySettings } from '../../protocol/party.js';
import { REPORT_FORMAT, type Report } from '../../protocol/report.js';
import { attemptIn, withAttempts } from '../../reports/attempts.js';
import { hashOf } from '../base/secret.js';
import { speaksForHost } from '../kinds/party/device.js';
import { pupilAt } from '../kinds/party/pupils.js';
import { unplacedIn } from '../kinds/party/roster.js';
import type { Roster } from '../room/roster.js';
import type { PartyResult } from '../store/records.js';

/** Whether a secret is that of a party's host, or of the device with the host's own view. */
export function mayReadReport(roster: Roster, hash: string): boolean {
  return roster.party === true && speaksForHost(roster, hash);
}

/**
 * A report without its replays. It is made from the store alone, so any process can give it, and
 * the room need not be loaded.
 */
export function reportOf(roomId: string, roster: Roster, rounds: readonly PartyResult[]): Report {
  const records = rounds.map(({ record }) => record);
  const teams = new Map(
    records.flatMap(({ attendance = [] }) => attendance.map(({ seat, team }) => [seat, team])),
  );
  const players = [
    ...roster.members.filter(({ playing }) => playing),
    ...roster.departed.filter(({ seat }) => teams.has(seat)),
  ];
  const removed = new Set(unplacedIn(roster));
  const last = rounds.at(-1);
  const { set, scoring } = last ?? partySettings(roster.settings);
  return {
    format: REPORT_FORMAT,
    id: last?.party ?? hashOf(roomId).slice(0, 16),
    at: last?.at ?? null,
    set,
    scoring,
    ...(roster.class && { class: roster.class.id }),
    cards: records.map(({ card, duration }) => ({ card, duration })),
    players: players
      .sort((a, b) => a.seat - b.seat)
      .map(({ seat, name, look }) => {
        const attempts = records.map((record) => attemptIn(record, seat));
        const team = teams.get(seat) ?? null;
        const pupil = pupilAt(roster, seat)?.number;
        const person = {
          seat,
          name,
          look: look ?? defaultLook(seat),
          team,
          ...(pupil && { pupil }),
        };
        return withAttempts(removed.has(seat) ? { ...person, removed: true } : person, attempts);
      }),
  };
}
