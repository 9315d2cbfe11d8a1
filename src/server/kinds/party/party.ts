import type { MatchEvent } from '../../../match/event.js';
import { standingOf, type Match, type RoundRecord } from '../../../match/match.js';
import { PARTY_LIMITS } from '../../../match/party.js';
import { totalsIn } from '../../../match/party-score.js';
import { rulesOf } from '../../../match/party.ruleset.js';
import type { EntryRefusalReason } from '../../../protocol/message.js';
import type { Ticket } from '../../room/connections.js';
import { watcherRefusal } from '../../room/door.js';
import { inform, type Draft, type Outcome } from '../../room/draft.js';
import type { Handlers, LogRules, RoomKind, Scene } from '../../room/kind.js';
import type { Member } from '../../room/roster.js';
import type { PartyRecord } from '../../store/records.js';
import { PartyAnnouncer } from './announcer.js';
import { LinkTimer, openWindow, speaksForHost, windowRefusal } from './device.js';
import { partyHandlers, type ClassRecords } from './handlers.js';
import { recognisePupil } from './passes.js';
import { Recorder } from './recorder.js';
import { reportIdOf } from './roster.js';
import { leaveParty, newcomerRefusal, sitInParty, sizeOf } from './seating.js';

/** The room looks at the clock this often during a race, in milliseconds. */
const PULSE = 1_000;
/** A longer gap between two looks means that the server has stood still (P8). */
const STALL = 5_000;

/** A restart voids the round with all its calls, and no points have been announced yet (P7). */
const CAN_WAIT = new Set<MatchEvent['type']>(['called', 'gave-up', 'decided']);

/** Up to a hundred players, and a host for whom nobody stands in (P1 to P8). */
export class Party implements RoomKind {
  readonly fewestCards = PARTY_LIMITS.cards.min;
  readonly handlers: Handlers;
  readonly log: LogRules = {
    // Enough for a hundred players to call wrong as often as they may, on each of 30 cards.
    mostEvents: 200_000,
    canWait: ({ type }) => CAN_WAIT.has(type),
    beside: (before, after, round) => ({
      record: after.match && round ? recordOf(after.match, round) : undefined,
      class: this.#recorder?.changeOf(before, after, round),
    }),
  };
  readonly announcer: PartyAnnouncer;
  readonly #scene: Scene;
  readonly #link: LinkTimer;
  readonly #recorder: Recorder | undefined;
  /** When the room last looked at the clock. */
  #lookedAt = -Infinity;

  constructor(scene: Scene, records: ClassRecords) {
    this.#scene = scene;
    this.#recorder = scene.state.roster.class && new Recorder();
    this.handlers = partyHandlers(records);
    this.#link = new LinkTimer(scene.state.roster);
    this.announcer = new PartyAnnouncer(scene);
  }

  get host(): number | null {
    return this.#scene.state.roster.host;
  }

  get size(): number {
    return sizeOf(this.#scene.state.roster);
  }

  get wakeAt(): number {
    const pulse = isRacing(this.#scene.state.match) ? this.#lookedAt + PULSE : Infinity;
    return Math.min(pulse, this.#link.endsAt);
  }

  mayHost(hash: string | null): boolean {
    return speaksForHost(this.#scene.state.roster, hash);
  }

  recognise(draft: Draft, ticket: Ticket): Draft {
    return recognisePupil(draft, ticket);
  }

  admit(draft: Draft, ticket: Ticket): EntryRefusalReason | null {
    if (ticket.as) return windowRefusal(draft.roster, ticket);
    return ticket.hash === null ? watcherRefusal(draft) : newcomerRefusal(draft, ticket);
  }

  seat(draft: Draft, ticket: Ticket): Outcome {
    return ticket.as ? openWindow(draft, ticket) : sitInParty(draft, ticket);
  }

  leave(draft: Draft, member: Member): Draft {
    return leaveParty(draft, member);
  }

  /** Every latecomer plays at once, so a seat is spare until it has built a card. */
  hasStake(match: Match, seat: number): boolean {
    return totalsIn(match.past).has(seat) || standingOf(match, seat) === 'called';
  }

  step(draft: Draft): Draft {
    const { at } = draft.context;
    this.#recorder?.note(draft.match);
    const hasStalled = isRacing(draft.match) && at - this.#lookedAt > STALL;
    this.#lookedAt = Math.max(this.#lookedAt, at);
    return hasStalled ? inform(draft, { type: 'stall' }) : this.#link.step(draft);
  }
}

/** From these any process can make the report. */
function recordOf(match: Match, record: RoundRecord): PartyRecord | undefined {
  if (!record.attendance) return undefined;
  const { scoring } = rulesOf(match);
  return { party: reportIdOf(match), set: match.set, scoring, at: Date.now(), record };
}

function isRacing(match: Match | null): boolean {
  return match?.phase === 'racing' && !match.paused;
}
