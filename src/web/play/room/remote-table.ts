import { t } from '@lingui/core/macro';
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Action } from '../../../match/command.js';
import type { RoundRecord } from '../../../match/match.js';
import { hasMoves, kumiIn } from '../../../match/trace.js';
import type { View } from '../../../match/view.js';
import { isLook, type Look } from '../../../protocol/face.js';
import type { ClientMessage, State } from '../../../protocol/message.js';
import type { Identity, RoomView } from '../../../protocol/room.js';
import type { Pattern } from '../../../rules/pattern.js';
import { recordRound, recordWalkover } from '../local/rounds.js';
import { noteSeen } from '../local/seen.js';
import type { Table, TimedView } from '../table/table.js';
import { botName } from './bot-name.js';
import type { Cloth } from './kept.js';
import type { OwnCall } from './own-call.js';
import { strangerName } from './stranger-name.js';

export type MatchState = State & { readonly view: View };

/** What a table needs of its room. */
export interface Line {
  readonly ownCall: OwnCall;
  /** The cloth in the player's hands, which the server may not have heard of yet. */
  readonly cloth: Signal<Cloth | undefined>;
  readonly refusal: Table['refusal'];
  /** Sends a message, and tells the player if it could not be sent. */
  ask(message: ClientMessage): void;
  /** Sends a message, and says nothing if it could not be sent. */
  send(message: ClientMessage): void;
}

/** One match in a room, as the server last told it. */
export class RemoteTable implements Table {
  readonly view: ReadonlySignal<TimedView>;
  readonly refusal: Table['refusal'];
  /** Layouts by seat, as far as this viewer may see them. */
  readonly cloths = signal<State['cloths']>({});
  readonly #line: Line;
  readonly #received: Signal<TimedView>;
  readonly #room: Signal<RoomView>;
  readonly #records = signal<readonly RoundRecord[]>([]);
  #lastSeen: Pattern | undefined;

  constructor(line: Line, state: MatchState) {
    this.#line = line;
    this.refusal = line.refusal;
    this.#received = signal({ ...state.view, at: performance.now() });
    this.#room = signal(state.room);
    // A call on its way is as final as one that has arrived (J8).
    this.view = computed(() => {
      const view = this.#received.value;
      const calling = line.ownCall.pending.value?.round === view.round;
      if (!calling || view.own?.standing !== 'racing') return view;
      return { ...view, own: { ...view.own, standing: 'called' } };
    });
    this.see(state, true);
  }

  /** Round numbers do not restart at a rematch, and a sleeping device can miss whole matches. */
  isSameMatch({ round, champion, seats }: View): boolean {
    const before = this.#received.peek();
    if (round === before.round) return true;
    const fell = seats.some(({ seat, cards }) =>
      before.seats.some((was) => was.seat === seat && was.cards > cards),
    );
    return round === before.round + 1 && !fell && (before.champion === null || champion !== null);
  }

  see({ room, view, cloths }: MatchState, fresh: boolean): void {
    const resumed = this.#received.peek().paused && !view.paused;
    this.#noteCard(view);
    recordRound(view);
    if (room.quick) recordWalkover(view, room.code);
    this.#room.value = room;
    this.cloths.value = cloths;
    this.#received.value = { ...view, at: performance.now() };
    const racing = view.card !== null && view.own?.standing === 'racing';
    const cloth = this.#line.cloth.peek();
    if ((fresh || resumed) && racing && cloth?.round === view.round) this.move(cloth.layout);
  }

  /** A Mystery card is not known whole until its round has ended. */
  #noteCard({ card, result }: View): void {
    const pattern =
      card && card.kind !== 'mystery' ? (card.pattern as Pattern) : result?.card.pattern;
    if (!pattern || pattern === this.#lastSeen) return;
    this.#lastSeen = pattern;
    noteSeen({ pattern });
  }

  seeProgress(seat: number, placed: number): void {
    const view = this.#received.peek();
    const seats = view.seats.map((other) => (other.seat === seat ? { ...other, placed } : other));
    this.#received.value = { ...view, seats };
  }

  seeCloth(seat: number, layout: string): void {
    this.cloths.value = { ...this.cloths.peek(), [seat]: layout };
  }

  seeRecord(record: RoundRecord): void {
    const records = this.#records.peek();
    // After a restart the server has lost the moves, which this page may still have.
    const known = records.find(({ round }) => round === record.round);
    if (known && hasMoves(known)) return;
    this.#records.value = [...records.filter((other) => other !== known), record].sort(
      (a, b) => a.round - b.round,
    );
  }

  savedLayout(): string {
    const { own, round, result } = this.#received.peek();
    if (!own) return '';
    const mine = [this.#line.ownCall.pending.peek(), this.#line.cloth.peek()];
    const held = mine.find((cloth) => cloth?.round === (result?.round ?? round));
    return held?.layout ?? this.cloths.peek()[own.seat] ?? '';
  }

  send(action: Action): void {
    if (action.type === 'call') this.#line.ownCall.make(action);
    else this.#line.ask(action);
  }

  move(layout: string): void {
    const { round, own } = this.#received.peek();
    this.#line.cloth.value = { round, layout };
    this.#line.send({ type: 'move', round, layout });
    if (own) this.seeProgress(own.seat, kumiIn(layout));
  }

  rounds(): readonly RoundRecord[] {
    const records = this.#records.value;
    // A watcher may have been sent the moves before the host hid the cloths.
    const isHidden = !this.#received.value.own && !this.#room.value.settings.showCloths;
    return isHidden ? records.map((record) => ({ ...record, traces: {} })) : records;
  }

  hasLateCall(round: number): boolean {
    return this.#line.ownCall.unjudgedIn === round;
  }

  nameOf(seat: number): string | null {
    const who = this.#identityOf(seat);
    const room = this.#room.value;
    if (who && room.quick && seat !== room.you) return strangerName(who);
    return who?.bot ? botName(who.bot, seat, room) : (who?.name ?? null);
  }

  lookOf(seat: number): Look | null {
    const look = this.#identityOf(seat)?.look;
    return isLook(look) ? look : null;
  }

  voidHeadline(round: number): string | undefined {
    const { result } = this.#received.value;
    // Among strangers, only the clock skips a card.
    const isSkipped = result?.winner === null && result.reason === 'skipped';
    if (this.#room.value.quick && isSkipped) return t`Time is up: nobody built this one`;
    return round === this.#room.value.unsavedRound
      ? t`No winner: the server couldn’t save this round`
      : undefined;
  }

  isGone(seat: number): boolean {
    return this.#room.value.departed.some((other) => other.seat === seat);
  }

  /** A won match still lists a player who has left, and a latecomer may have their seat's number. */
  #identityOf(seat: number): Identity | undefined {
    const { departed, players } = this.#room.value;
    return [...departed, ...players].find((other) => other.seat === seat);
  }

  get pause(): Table['pause'] {
    const { you, host } = this.#room.value;
    if (you === null || you !== host) return undefined;
    return (paused) => this.#line.ask({ type: paused ? 'pause' : 'resume' });
  }

  get rematch(): Table['rematch'] {
    return this.#room.value.you === null ? undefined : () => this.#line.ask({ type: 'rematch' });
  }
}
