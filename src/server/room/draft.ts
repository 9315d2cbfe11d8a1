// Every change to a room is a step: a function from one draft to the next. A step stores and sends
// nothing. The room's writer stores the last draft whole, or none of it.
import { withSeen } from '../../cards/order.js';
import type { Command } from '../../match/command.js';
import { apply, fold, type Log } from '../../match/event.js';
import { startEvent } from '../../match/game.js';
import { winnersOf, type Match } from '../../match/match.js';
import { referee } from '../../match/referee.js';
import type { MatchSetup } from '../../match/setup.js';
import type { CloseReason, RoomRefusal, ServerMessages } from '../../protocol/message.js';
import type { Ending } from '../../protocol/room.js';
import type { Chance } from '../base/secret.js';
import type { OwnDeck } from '../store/shapes.js';
import type { Connected, Connection, Ticket } from './connections.js';
import { withPlaying, withWin, type Roster } from './roster.js';

/** All that the store keeps of a room, with its log folded. */
export interface RoomState {
  /** The token of the watch link. */
  readonly watch: string;
  readonly roster: Roster;
  readonly deck: OwnDeck | null;
  /** `null` in the lobby. */
  readonly match: Match | null;
}

/** What a step may read beside the room's state. */
export interface Context {
  /** When the step's cause arrived, so that waiting in the queue costs a caller nothing. */
  readonly at: number;
  /** When the step is taken. */
  readonly now: number;
  /** The seat that acts as host. */
  readonly host: number | null;
  readonly connections: Connected;
  readonly chance: Chance;
  readonly config: { readonly allowance: number; readonly maxWatchers: number };
  /** Whether the server can hold four more players. It may unload an empty room for them. */
  readonly findSpace: () => boolean;
}

type Message = {
  [T in keyof ServerMessages]: { readonly type: T; readonly payload: ServerMessages[T] };
}[keyof ServerMessages];

/** What is to happen once a draft is stored. */
export type Effect =
  | { readonly close: (ticket: Ticket) => boolean; readonly reason: CloseReason }
  | { readonly to: Connection; readonly message: Message }
  | { readonly departure: ServerMessages['departure'] };

export interface Draft extends RoomState {
  readonly context: Context;
  /** Whether the stored log goes, before `events` are added to it. */
  readonly clearLog: boolean;
  readonly events: readonly Log[number][];
  readonly effects: readonly Effect[];
}

/** What a step comes to. A refusal changes nothing. */
export type Outcome = Draft | RoomRefusal;

export function draftOf({ watch, roster, deck, match }: RoomState, context: Context): Draft {
  return { watch, roster, deck, match, context, clearLog: false, events: [], effects: [] };
}

export function isRefusal(outcome: Outcome): outcome is RoomRefusal {
  return 'reason' in outcome;
}

export function inMatch({ match }: RoomState): boolean {
  return match !== null && match.phase !== 'over';
}

export function nextRound({ match, roster }: RoomState): number {
  return match ? match.round.number + 1 : roster.firstRound;
}

/** The seats that wait for the next match while one is being played. */
export function latecomersIn(state: RoomState): number[] {
  if (!inMatch(state)) return [];
  return state.roster.members.filter(({ playing }) => !playing).map(({ seat }) => seat);
}

/** The patterns that this room has shown lately, the latest last. */
export function seenIn({ roster, match }: RoomState): NonNullable<Roster['seen']> {
  const shown = [
    ...(match?.past.map(({ card }) => card) ?? []),
    ...(match?.phase === 'racing' ? match.deck.slice(0, 1) : []),
  ];
  return shown.reduce((seen, { pattern }) => withSeen(seen, pattern), roster.seen ?? []);
}

export function withEffect(draft: Draft, effect: Effect): Draft {
  return { ...draft, effects: [...draft.effects, effect] };
}

/** Puts a command to the referee. A match that it ends goes on its winners' tallies. */
export function play(draft: Draft, command: Command): Outcome {
  const { match: before, context } = draft;
  if (!before) return { reason: 'too-early' };
  // A step that shows the card is timed when it is taken, since the round clock starts with it.
  const shows =
    command.type === 'resume' || (command.type === 'tick' && before.phase === 'countdown');
  const time = Math.max(shows ? context.now : context.at, before.stamp.at);
  const { events, refusal } = referee(before, command, time);
  if (refusal) return { reason: refusal };
  const match = events.reduce(apply, before);
  const roster = (before.ending ? [] : winnersOf(match)).reduce(withWin, draft.roster);
  return { ...draft, match, roster, events: [...draft.events, ...events] };
}

/** As `play`, for news that matters only if the seat is in a match that can still take it. */
export function inform(draft: Draft, command: Command): Draft {
  const outcome = play(draft, command);
  return isRefusal(outcome) ? draft : outcome;
}

/** Starts a match of any ruleset, with cards that are already dealt. */
export function begin(
  draft: Draft,
  dealt: Omit<MatchSetup, 'cardsToWin' | 'firstRound' | 'allowance' | 'seed'>,
): Draft {
  const { now, config, chance, connections } = draft.context;
  const setup = {
    ...dealt,
    cardsToWin: draft.roster.settings.cardsToWin,
    firstRound: nextRound(draft),
    allowance: config.allowance,
    seed: chance.secret(),
  };
  const start = startEvent(setup, now);
  const seats = setup.seats.map(({ seat }) => seat);
  const roster = { ...withPlaying(draft.roster, seats), seen: seenIn(draft) };
  const begun: Draft = { ...draft, roster, match: fold([start]), clearLog: true, events: [start] };
  return roster.members
    .filter(({ hash }) => !connections.withSecret(hash))
    .reduce((next, { seat }) => inform(next, { type: 'disconnect', seat }), begun);
}

export function toLobby(draft: Draft, ending: Ending | null): Draft {
  const roster = {
    ...withPlaying(draft.roster, []),
    firstRound: nextRound(draft),
    seen: seenIn(draft),
    ending,
  };
  return { ...draft, roster, match: null, clearLog: true, events: [] };
}
