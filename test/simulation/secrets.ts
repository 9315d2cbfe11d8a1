import { solutionOf } from '../../src/match/match.js';
import { memo } from '../../src/match/memo.js';
import { promise } from './broken.js';
import { CODE } from './server.js';

/** Every typed name starts with this, which no card, layout or token holds. */
const TYPED = '~';
const FEW = 3;

const solutionIn = memo((match) => solutionOf(match));

/**
 * Checks each message against what its reader may know. Where it can, it searches the whole message
 * for the secret, so that a leak through a new field is found too.
 */
export class Secrets {
  #seats;
  #world;
  /** The layouts that each seat has had in this round. */
  #layouts = new Map();
  #round = null;
  /** The round in which the big screens have gone over to a count. */
  #countOnly = null;
  /** A right call that nobody else may yet hear of. */
  #held = null;

  constructor(seats, world) {
    [this.#seats, this.#world] = [seats, world];
  }

  /** Called before each entry that is not a message from the room. */
  release() {
    this.#held = null;
  }

  asked({ client, type, payload, state, match, at }) {
    if (type !== 'move' && type !== 'call') return;
    if (this.#round !== match.round.number) this.#layouts.clear();
    this.#round = match.round.number;
    const { you } = state.room;
    this.#layouts.set(you, [...(this.#layouts.get(you) ?? []), payload.layout]);
    const isRight = type === 'call' && payload.layout !== client.wrong;
    if (isRight && !match.party) this.#held = { client, at };
  }

  heard(entry) {
    const { ticket, type, payload, state } = entry;
    const text = JSON.stringify(payload);
    const { you, quick, party } = state?.room ?? {};
    const seat = ticket.as || !state?.view?.own ? null : you;
    const reader = { seat, isHostView: ticket.as === 'desk' && party };
    promise(ticket.hash !== null || !text.includes(CODE), 'the watch link gave the code away');
    promise(!quick || !text.includes(TYPED), 'Q2: typed text reached a stranger');
    const isVoided = type === 'state' && this.#seats.voided.has(payload.room.watch);
    promise(!isVoided, 'a removal left the watch token as it was');
    this.#checkRace(entry, text, reader);
    if (type === 'record' && seat === null && !state.room.settings.showCloths) {
      const hasMoves = Object.values(payload.traces).some((trace) => trace.length > 0);
      promise(!hasMoves, 'a watcher was sent cloths that the host has hidden');
    }
    if (party) this.#checkParty(entry, text, reader);
  }

  #checkRace({ client, type, payload, state, match, at }, text, { seat, isHostView }) {
    if (type === 'state' && match?.phase !== 'racing') {
      promise(!payload.view?.card, 'J12: the card was sent before its round');
    }
    const isOfThisRound = type !== 'record' || payload.round === match?.round.number;
    if (match?.phase !== 'racing' || !isOfThisRound) return;
    const held = this.#held;
    const isTold = held && held.client !== client && held.at === at && type === 'state';
    promise(!isTold || match.round.winner !== null, 'J12: a rival heard of a held call');

    const [{ face, pattern }] = match.deck;
    promise(!face || !text.includes(pattern), 'V2: the covered colours were sent');
    const { party, settings } = state.room;
    const seesCloths = party ? isHostView : seat === null && settings.showCloths;
    if ((seesCloths && !face) || this.#round !== match.round.number) return;
    const known = [...(this.#layouts.get(seat) ?? [])];
    if (state.view?.own?.outlines && !face) known.push(solutionIn(match));
    for (const layout of [...this.#layouts.values()].flat()) {
      const isLeaked = !known.includes(layout) && text.includes(`"${layout}"`);
      promise(!isLeaked, `${face ? 'V2' : 'J11'}: another's cloth was sent`, () => client.name);
    }
  }

  #checkParty({ client, ticket, type, payload, state, match }, text, { seat, isHostView }) {
    if (isHostView) return;
    promise(!['record', 'cloth'].includes(type), "P4: everyone's calls or cloths were sent");
    const { you, host } = state.room;
    const isShared = ticket.as === 'screen' || !you;
    const tally = type === 'tally' ? payload : type === 'state' ? payload.party.tally : null;
    if (tally && isShared) this.#checkTally(tally, match);
    if (tally && !isShared) promise(!tally.finished, 'P4: a player was told who has finished');
    if (type === 'progress') {
      const isShown = isShared && this.#countOnly !== match.round.number;
      promise(isShown, 'P4: the last builders were shown');
    }
    if (type !== 'state') return;

    const { room, view, party } = payload;
    const isPrivate = !isShared && you === host;
    const others = [...room.players, ...(view?.seats ?? [])].filter(
      (other) => isShared || other.seat !== you,
    );
    const hasHandicap = others.some(({ handicap }) => Object.values(handicap).some(Boolean));
    promise(isPrivate || !hasHandicap, "P6: another's handicap was sent", () => client.name);
    promise(party.desk === null, "P4: the host's view was sent", () => client.name);
    if (!isPrivate) this.#checkNames(room, text);
    if (!view) return;
    promise(!others.some(({ aside }) => aside), 'P4: it was shown who gave up');
    const calls = view.result?.calls.filter((call) => call.seat !== seat) ?? [];
    const isFirstOnly = calls.length <= 1 && calls.every(({ verdict }) => verdict === 'correct');
    promise(isFirstOnly && !view.result?.attendance, "P4: another's calls were sent");
    if (isShared && !tally.finished) {
      promise(!view.seats.some(({ placed }) => placed > 0), 'P4: the last builders were shown');
    }
    this.#checkBoard(party.board, view, match);
  }

  #checkTally({ finished, building }, match) {
    if (match?.phase !== 'racing') {
      promise(!finished, 'P4: the last builders were shown');
      return;
    }
    if (building <= FEW) this.#countOnly = match.round.number;
    const isShown = finished && this.#countOnly === match.round.number;
    promise(!isShown, 'P4: the last builders were shown');
  }

  #checkNames({ settings, players, departed }, text) {
    const named = [...players, ...departed].filter(({ name }) => name !== null);
    if (settings.names === 'generated') {
      const byHost = this.#seats.all.some(({ isNamedByHost }) => isNamedByHost);
      const typed = this.#world.people.some(({ name }) => text.includes(`"${TYPED}${name}`));
      promise(!typed || byHost, 'a typed name was shown with typed names off');
    }
    const isRemoved = named.some(({ reason }) => reason === 'removed');
    promise(!isRemoved, "a removed player's name was shown");
  }

  #checkBoard({ scoring, leaders, teams }, { own }, match) {
    if (scoring === 'together') promise(own?.points === undefined, 'P4: points were shown');
    const played = match.past.flatMap(({ attendance = [] }) => attendance);
    if (leaders) {
      const size = new Set([...match.seats, ...played].map(({ seat }) => seat)).size;
      const isFew = leaders.length <= size / 2 || leaders.every(({ rank }) => rank === 1);
      promise(leaders.length <= 5 && isFew, 'P4: more than the better half was shown');
    }
    const people = [...match.seats, ...played];
    const count = new Set(people.map(({ team }) => team)).size;
    for (const { team, rank, points } of teams ?? []) {
      const size = new Set(people.filter((one) => one.team === team).map(({ seat }) => seat)).size;
      const isAhead = points > 0 && rank <= Math.max(1, count / 2);
      promise(size >= 3 || isAhead, "P4: a small team's low score was shown");
    }
  }
}
