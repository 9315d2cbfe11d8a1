import { playerStandings } from '../../src/reports/standings.js';
import { promise } from './broken.js';

const FAIR_CHANCE = 20_000;

/** The ledger's party: what each seat did with each card, scored by P3 and P8. */
export class Points {
  #seats;
  #seed = null;
  #cards = [];
  #round = null;
  /** The sockets of the players who have the card, with their seats. */
  #present = new Map();
  /** Seats that have had a late start, and so less of a chance than their time says. */
  #locked = new Set();
  #timeLimit = null;
  #shown = new Set();
  #hasEnded = false;
  #now = 0;

  constructor(seats) {
    this.#seats = seats;
  }

  get hasCards() {
    return this.#cards.length > 0;
  }

  passTime(now) {
    const [round, time] = [this.#round, now - this.#now];
    this.#now = now;
    if (!round?.isRunning || this.#present.size === 0) return;
    round.clock += time;
    for (const seat of new Set(this.#present.values())) this.#try(seat).had += time;
  }

  outage() {
    if (this.#round) Object.assign(this.#round, { isRunning: false, mayBeVoid: true });
  }

  stall() {
    if (!this.#round?.isRunning || this.#present.size === 0) return;
    this.#round.mustBeVoid = true;
    this.outage();
  }

  closed({ ticket }) {
    this.#present.delete(ticket);
  }

  asked({ client, type, payload, state }) {
    if (type === 'settings' && 'timeLimit' in payload) this.#timeLimit = payload.timeLimit;
    if (payload.handicap?.lock ?? payload.change?.lock) this.#locked.add(payload.seat);
    const clears =
      type === 'to-lobby' || (/start|rematch/.test(type) && state.view?.phase === 'over');
    if (clears) this.#clear();
    if (!this.#round?.isRunning || !['call', 'give-up'].includes(type)) return;
    const own = this.#try(state.room.you);
    if (type === 'give-up') own.gaveUp = true;
    else if (payload.layout === client.wrong) own.calledWrong = true;
    else own.time ??= this.#round.clock;
  }

  heard({ ticket, type, payload, match }) {
    if (type !== 'state' || !payload.party) return;
    const { room, view, party } = payload;
    if (match?.seed !== this.#seed) this.#clear(match?.seed);
    this.#timeLimit = room.settings.timeLimit;
    for (const { seat, handicap } of room.players) if (handicap.lock) this.#locked.add(seat);
    if (!view) return;
    this.#checkUnseen(view, match);
    if (view.own) this.#present.set(ticket, view.own.seat);
    if (this.#round && (view.phase !== 'racing' || view.round !== this.#round.number)) {
      this.#endRound(party.played > this.#cards.length);
    }
    if (view.phase === 'racing') {
      this.#round ??= { number: view.round, tries: new Map(), card: match.deck[0].pattern };
      Object.assign(this.#round, { isRunning: !view.paused, clock: view.clock });
    }
    promise(party.played >= this.#cards.length, 'a played card was lost');
    this.#checkPoints(view, party.board);
    // The podium stands as it was announced, whoever is let back afterwards.
    if (!this.#hasEnded) this.#checkLeaders(party.board);
    this.#hasEnded = party.played >= party.cards;
  }

  /** `report` is what the host would be sent now. */
  checkReport(report) {
    promise(report.cards.length >= this.#cards.length, 'the report has lost a card');
    for (const [i, card] of this.#cards.entries()) {
      promise(report.cards[i].card.pattern === card.card, 'the report has another card');
      for (const seat of new Set([...card.tries.keys(), ...report.players.map((p) => p.seat)])) {
        const attempt = report.players.find((player) => player.seat === seat)?.attempts[i];
        const told = attempt?.result ?? 'absent';
        const due = this.#resultOf(card, seat);
        const isSpared = due === 'unfinished' && told === 'absent' && this.#locked.has(seat);
        const where = () => `seat ${seat}, card ${i + 1}`;
        promise(told === due || isSpared, `the report says ${told} for ${due}`, where);
        promise(
          (attempt?.points ?? 0) === pointsOf(card, seat),
          'the report has other points',
          where,
        );
        const calledWrong = card.tries.get(seat)?.calledWrong ?? false;
        const isKept = !attempt || attempt.wrongCalls.length > 0 === calledWrong;
        promise(isKept, 'the report has other wrong calls', where);
      }
    }
    for (const { seat, name, gone } of this.#seats.all) {
      const row = !gone && name !== undefined && report.players.find((p) => p.seat === seat);
      promise(!row || row.name === name, 'the report has lost a name', () => `${name}`);
    }
  }

  /** Whoever comes or goes, the report ranks people as the board does. */
  checkPlaces({ scoring, players }, { leaders = [] }) {
    const ranked = playerStandings(scoring, players);
    for (const { seat, rank } of leaders) {
      const isAlike = ranked.some((row) => row.seat === seat && row.place === rank);
      promise(isAlike, 'the report and the board have other places', () => `seat ${seat}`);
    }
  }

  #clear(seed = null) {
    [this.#seed, this.#cards, this.#round] = [seed, [], null];
    this.#present.clear();
    this.#shown.clear();
  }

  #try(seat) {
    const { tries } = this.#round;
    if (!tries.has(seat)) tries.set(seat, { had: 0 });
    return tries.get(seat);
  }

  /** A card is raced for only until its solution, or its covered colours, have been sent. */
  #checkUnseen({ phase, result }, { deck }) {
    const isGivenAway = result?.solution !== '' || result.card.kind === 'mystery';
    if (result && isGivenAway) this.#shown.add(result.card.pattern);
    const isKnown = phase === 'racing' && this.#shown.has(deck[0].pattern);
    promise(!isKnown, 'a card whose answer was shown is played for points');
  }

  #endRound(counts) {
    const round = this.#round;
    this.#round = null;
    promise(counts || round.mayBeVoid, 'a round was void for no reason');
    promise(!counts || !round.mustBeVoid, 'a round counts in which the server stood still');
    if (counts) this.#cards.push({ ...round, limit: (this.#timeLimit ?? Infinity) * 1000 });
  }

  #resultOf({ tries, limit }, seat) {
    const { had = 0, time, gaveUp } = tries.get(seat) ?? {};
    if (time !== undefined) return 'correct';
    if (gaveUp) return 'gave-up';
    return had < FAIR_CHANCE && had < limit ? 'absent' : 'unfinished';
  }

  #checkPoints({ own }, { leaders }) {
    for (const { seat, points } of [...(leaders ?? []), ...(own ? [own] : [])]) {
      const isRight = points === undefined || points === this.#total(seat);
      promise(isRight, 'the points shown are not those won', () => `seat ${seat} has ${points}`);
    }
    for (const { seat, formerSeat } of this.#seats.all) {
      const isSplit = formerSeat && formerSeat !== seat && this.#total(formerSeat) > 0;
      promise(!isSplit, 'someone who was let back has lost their points');
    }
  }

  #checkLeaders({ leaders }) {
    if (!leaders) return;
    const total = (seat) => this.#total(seat);
    const scorers = this.#seats.all.filter(
      ({ seat, gone, isOnlyFreed }) => (gone !== 'removed' || isOnlyFreed) && total(seat) > 0,
    );
    const best = Math.max(...scorers.map(({ seat }) => total(seat)), leaders[0]?.points ?? 0);
    for (const { seat } of scorers.filter(({ seat }) => total(seat) === best)) {
      const isNamed = leaders.length === 5 || leaders.some((leader) => leader.seat === seat);
      promise(isNamed, 'someone in first place is not named', () => `seat ${seat}`);
    }
  }

  #total(seat) {
    return this.#cards.reduce((sum, card) => sum + pointsOf(card, seat), 0);
  }
}

function pointsOf({ tries }, seat) {
  const time = tries.get(seat)?.time;
  if (time === undefined) return 0;
  const best = Math.min(...[...tries.values()].map((other) => other.time ?? Infinity));
  return 100 + (time > 0 ? Math.round((100 * best) / time) : 100);
}
