import { idlersOf } from '../../../match/quick.ruleset.js';
import { MAX_SEATS, MIN_SEATS } from '../../../match/setup.js';
import type { EntryRefusalReason } from '../../../protocol/message.js';
import { QUICK_WAIT, type QuickView } from '../../../protocol/room.js';
import type { Ticket } from '../../room/connections.js';
import { startMatch } from '../../room/deal.js';
import { watcherRefusal } from '../../room/door.js';
import { inMatch, isRefusal, type Draft, type Outcome } from '../../room/draft.js';
import { asMember, PLAYERS_HANDLERS } from '../../room/handlers.js';
import type { Handlers, RoomKind, Scene } from '../../room/kind.js';
import { amended, freeSeat, seated, type Member, type Roster } from '../../room/roster.js';
import { unseat } from '../../room/seating.js';
import { TABLE_LOG, TableAnnouncer } from '../../room/table.js';
import { NEWCOMER, paceOf, withEntrant } from './roster.js';
import { roomViews } from './views.js';

/** How long a seat is kept, before a match, for someone who is not connected. */
const SEAT_HELD = 6_000;
/** The most that the start is put off for them. With the countdown, a card comes within 15 s. */
const OVERTIME = 3_000;

/** What a gathering room tells those who look for a race. */
export interface Offer {
  readonly free: number;
  /** Each person's usual seconds on a card. */
  readonly paces: readonly number[];
  /** Milliseconds until the match starts. */
  readonly wait: number;
}

/** Called when the waiting players change, and once more, with no free seat, when the wait ends. */
export type OnOffer = (roomId: string, offer: Offer) => void;

const HANDLERS: Handlers = {
  ...PLAYERS_HANDLERS,
  // A generated name comes from the look, so that stays as it is too (Q2).
  name: asMember(() => ({ reason: 'not-allowed' })),
  look: asMember(() => ({ reason: 'not-allowed' })),
  rematch: asMember((draft, _, { member }) => {
    if (inMatch(draft) || member.waiting) return draft;
    return { ...draft, roster: amended(draft.roster, member.seat, { waiting: true }) };
  }),
};

/** A race with no host (Q1 to Q4). The room itself gathers its players, and starts their match. */
export class Strangers implements RoomKind {
  readonly host = null;
  readonly size = 1;
  readonly fewestCards = Infinity;
  readonly handlers = HANDLERS;
  readonly log = TABLE_LOG;
  readonly announcer: TableAnnouncer;
  wakeAt = Infinity;
  readonly #scene: Scene;
  readonly #onOffer: OnOffer;
  /** When each person began to wait, or disconnected, by the hash of their secret. */
  #waitingSince = new Map<string | null, number>();
  #awaySince = new Map<string | null, number>();
  #offered: Offer | null = null;

  constructor(scene: Scene, onOffer: OnOffer) {
    [this.#scene, this.#onOffer] = [scene, onOffer];
    this.announcer = new TableAnnouncer(scene, (now) => roomViews(scene, this.#view(now)));
  }

  mayHost(): boolean {
    return false;
  }

  admit(draft: Draft, ticket: Ticket): EntryRefusalReason | null {
    if (ticket.as) return 'not-host';
    return isRefusal(this.seat(draft, ticket)) ? watcherRefusal(draft) : null;
  }

  /** With no name. Someone who came by the link has no known pace. */
  seat(draft: Draft, { hash, look = null, rival = NEWCOMER }: Ticket): Outcome {
    const { at, chance } = draft.context;
    if (hash === null) return { reason: 'not-allowed' };
    if (inMatch(draft)) return { reason: 'in-match' };
    const entrant = { hash, look, rival };
    const roster = at < this.#startsAt && withEntrant(draft.roster, entrant, chance.random);
    return roster ? { ...draft, roster } : { reason: 'no-free-seat' };
  }

  leave(draft: Draft, { seat }: Member): Draft {
    return unseat(draft, seat, 'left');
  }

  hasStake(): boolean {
    return true;
  }

  /** Frees an idle seat, or starts the match if it is time. */
  step(draft: Draft): Draft | Promise<Draft> {
    const { roster, match, context } = draft;
    const idlers = match ? idlersOf(match) : [];
    const idler = peopleIn(roster).find(({ seat, playing }) => playing && idlers.includes(seat));
    if (idler) return unseat(draft, idler.seat, 'removed');
    this.#noteTimes(draft);
    if (this.#startsAt !== Infinity) {
      const gone = roster.members.find(
        ({ bot, hash }) => bot ?? this.#heldUntil(hash) <= context.at,
      );
      if (gone) return unseat(draft, gone.seat, 'left');
      const isTime = context.at >= this.#startsAt || isComplete(roster);
      if (isTime && this.#awaySince.size === 0) return start(draft);
    }
    this.wakeAt = Math.min(
      this.#startsAt > context.at ? this.#startsAt : Infinity,
      ...Array.from(this.#awaySince.keys(), (hash) => this.#heldUntil(hash)),
    );
    this.#offer(draft);
    return draft;
  }

  /** `Infinity` while nobody waits for a match. */
  get #startsAt(): number {
    return Math.min(...this.#waitingSince.values()) + QUICK_WAIT;
  }

  #view(now: number): QuickView {
    const { members } = this.#scene.state.roster;
    const waiting = members.filter(({ waiting }) => waiting).map(({ seat }) => seat);
    return { waiting, wait: waiting.length > 0 ? Math.max(0, this.#startsAt - now) : null };
  }

  /** When a disconnected player's seat is freed before a match. During one, only idle rounds free it. */
  #heldUntil(hash: string | null): number {
    const awaySince = this.#awaySince.get(hash);
    if (awaySince === undefined || this.#startsAt === Infinity) return Infinity;
    return Math.min(awaySince + SEAT_HELD, this.#startsAt + OVERTIME);
  }

  #noteTimes({ roster, context: { at, connections } }: Draft): void {
    const kept = (times: Map<string | null, number>, members: Member[]): typeof times =>
      new Map(members.map(({ hash }) => [hash, times.get(hash) ?? at]));
    const waiting = peopleIn(roster).filter(({ waiting }) => waiting);
    const away = peopleIn(roster).filter(({ hash }) => !connections.withSecret(hash));
    this.#waitingSince = kept(this.#waitingSince, waiting);
    this.#awaySince = kept(this.#awaySince, away);
  }

  #offer({ roster, context }: Draft): void {
    const was = this.#offered;
    const wait = this.#startsAt - context.at;
    const paces = peopleIn(roster).map(({ rival = NEWCOMER }) => paceOf(rival));
    const free = wait > 0 && wait !== Infinity ? MAX_SEATS - paces.length : 0;
    if (free === (was?.free ?? 0) && (was || wait === Infinity)) return;
    this.#offered = { free, paces, wait: wait === Infinity ? 0 : wait };
    this.#onOffer(this.#scene.id, this.#offered);
  }
}

function peopleIn({ members }: Roster): Member[] {
  return members.filter(({ bot }) => !bot);
}

/** Nobody waits longer once four are there, or once all who stayed from the last match agree. */
function isComplete(roster: Roster): boolean {
  const people = peopleIn(roster);
  const stayed = people.filter(({ playing }) => playing).length;
  const isEnough = people.length === MAX_SEATS || stayed >= MIN_SEATS;
  return isEnough && people.every(({ waiting }) => waiting);
}

/** Someone who is still alone gets a bot of their own pace (Q3). */
async function start(draft: Draft): Promise<Draft> {
  const members = draft.roster.members.map((member) => ({ ...member, waiting: false }));
  const [{ seat: turner, rival = NEWCOMER } = { seat: 1 }] = members;
  const hasNewcomer = members.some(({ rival = NEWCOMER }) => rival.bot === NEWCOMER.bot);
  const settings = { ...draft.roster.settings, level: hasNewcomer ? 'easy' : 'mixed' } as const;
  const people = { ...draft.roster, members, settings };
  const seat = members.length < MIN_SEATS && freeSeat(people);
  const roster = seat ? seated(people, { seat, ...rival, name: null, hash: null }) : people;
  const started = await startMatch({ ...draft, roster }, { turner, way: 'quick' });
  if (isRefusal(started)) throw new Error(`a race with strangers was ${started.reason}`);
  return started;
}
