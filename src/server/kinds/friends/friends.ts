import { seatOf } from '../../../match/match.js';
import type { EntryRefusalReason } from '../../../protocol/message.js';
import { returningAs } from '../../room/bars.js';
import { presentIn, type Ticket } from '../../room/connections.js';
import { cardsNeededBy } from '../../room/deal.js';
import { watcherRefusal } from '../../room/door.js';
import { inform, isRefusal, latecomersIn, type Draft, type Outcome } from '../../room/draft.js';
import type { RoomKind, Scene } from '../../room/kind.js';
import { freeName } from '../../room/names.js';
import {
  EMPTY_ROSTER,
  freeSeat,
  holderOf,
  memberAt,
  seated,
  type Member,
  type Roster,
} from '../../room/roster.js';
import { unseat } from '../../room/seating.js';
import { TABLE_LOG, TableAnnouncer } from '../../room/table.js';
import { HANDLERS } from './handlers.js';
import { StandIn } from './stand-in.js';
import { roomViews } from './views.js';

/** A new room, with its host in the first seat. */
export function friendsRoster(host: Pick<Member, 'hash' | 'name' | 'look'>): Roster {
  return seated(EMPTY_ROSTER, { seat: 1, bot: null, ...host });
}

/** Up to four who have the code, and a host. Whoever finds no seat watches. */
export class Friends implements RoomKind {
  readonly size = 1;
  readonly handlers = HANDLERS;
  readonly log = TABLE_LOG;
  readonly announcer: TableAnnouncer;
  readonly #scene: Scene;
  readonly #standIn: StandIn;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#standIn = new StandIn(seatsOf(scene.state.roster));
    this.announcer = new TableAnnouncer(scene, () => roomViews(scene, this.host));
  }

  get host(): number | null {
    return this.#standIn.seat;
  }

  get wakeAt(): number {
    return this.#standIn.changesAt;
  }

  get fewestCards(): number {
    return cardsNeededBy(this.#scene.state.roster);
  }

  mayHost(hash: string | null): boolean {
    return holderOf(this.#scene.state.roster, hash)?.seat === this.host;
  }

  admit(draft: Draft, ticket: Ticket): EntryRefusalReason | null {
    if (ticket.as) return 'not-host';
    const isSeatable = ticket.hash !== null && !isRefusal(this.seat(draft, ticket));
    return isSeatable ? null : watcherRefusal(draft);
  }

  seat(draft: Draft, ticket: Ticket): Outcome {
    const { roster, match } = draft;
    const { hash } = ticket;
    const earlier = returningAs(roster, hash);
    if (roster.settings.locked && !earlier) return { reason: 'room-locked' };
    const seat = earlier && !memberAt(roster, earlier.seat) ? earlier.seat : freeSeat(roster);
    if (seat === undefined) return { reason: 'no-free-seat' };
    const { name: wanted, look = null } = earlier ?? ticket;
    const { wins = 0, handicap = {} } = earlier ?? {};
    const name = wanted && freeName(roster, wanted, seat);
    const member = { seat, bot: null, name, look, hash, wins, handicap };
    // The results of a won match still show their seat, so they are no longer gone from it.
    const own = roster.departed.find((one) => one.seat === seat && one.hash === hash);
    if (!own || !match || !seatOf(match, seat)) return { ...draft, roster: seated(roster, member) };
    const departed = roster.departed.filter((one) => one !== own);
    const back = seated({ ...roster, departed }, { ...member, playing: true });
    return inform({ ...draft, roster: back }, { type: 'connect', seat });
  }

  leave(draft: Draft, { seat }: Member): Draft {
    return unseat(draft, seat, 'left');
  }

  hasStake(): boolean {
    return true;
  }

  step(draft: Draft): Draft {
    const { roster, context } = draft;
    const before = this.host;
    const present = presentIn(roster, context.connections);
    this.#standIn.noteSeats(seatsOf(roster), context.at);
    this.#standIn.update(roster.host, present, latecomersIn(draft), context.now);
    if (this.host !== before) this.announcer.noteChange();
    return draft;
  }
}

function seatsOf({ members }: Roster): number[] {
  return members.map(({ seat }) => seat);
}
