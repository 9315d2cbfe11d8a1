import { promise } from './broken.js';

const CLEARING = ['to-lobby', 'make-party', 'start', 'rematch'];

/** The ledger's match: the cards, winners and champion that have been announced. */
export class Results {
  #seats;
  #match = null;
  #mayClear = false;

  constructor(seats) {
    this.#seats = seats;
  }

  /** The rounds of this match whose end was announced. */
  get ended() {
    return [...(this.#match?.ended ?? [])];
  }

  asked({ type, state }) {
    const isUnderWay = state?.view && state.view.phase !== 'over';
    if (CLEARING.includes(type) && (type === 'to-lobby' || !isUnderWay)) this.#mayClear = true;
  }

  outage() {
    if (this.#match) this.#match.interrupted = true;
  }

  heard({ type, payload, match }) {
    if (type !== 'state') return;
    const { room, view, party } = payload;
    if (match?.seed !== this.#match?.seed) {
      if (this.#match && !this.#mayClear) this.#checkEnd(room);
      this.#match = match && { seed: match.seed, cards: {}, winners: {}, ended: new Set() };
    }
    this.#mayClear = false;
    if (!view) return;
    if (party) this.#checkParty(view, party);
    else this.#checkCards(view);
    this.#credit(payload);
  }

  /** Nobody has asked for this match to end, and it is gone. */
  #checkEnd({ quick, you, players, ending }) {
    const { cards, winningSeat, isOver, interrupted } = this.#match;
    const own = players.find(({ seat }) => seat === you);
    if (quick) {
      const others = Object.keys(cards).filter((seat) => Number(seat) !== you);
      const wasAhead = others.length > 0 && others.every((seat) => cards[seat] < cards[you]);
      const stayed = own && ending?.reason === 'rival-gone' && !quick.waiting.includes(you);
      promise(!(stayed && wasAhead && !interrupted), 'the player who stayed ahead has no win');
      return;
    }
    const isEmptied = this.#seats.all.some(({ gone }) => gone) || ending?.reason === 'rival-gone';
    promise(isEmptied, 'a match was lost');
    const winner = !isOver && this.#seats.at(winningSeat);
    if (winner) winner.wins++;
  }

  #checkCards({ seats, result, waiting, round, cardsToWin }) {
    const match = this.#match;
    for (const { seat, cards } of seats) {
      promise(cards >= (match.cards[seat] ?? 0), 'a card was lost', () => `seat ${seat}`);
    }
    match.cards = Object.fromEntries(seats.map(({ seat, cards }) => [seat, cards]));
    if (waiting) this.#noteWinner(round, waiting.winner);
    if (waiting && match.cards[waiting.winner] + 1 >= cardsToWin)
      match.winningSeat = waiting.winner;
    if (result) this.#noteWinner(result.round, result.winner);
    if (result) match.ended.add(result.round);
  }

  #checkParty({ result, round, phase }, { tally }) {
    if (phase === 'racing' && tally.first) this.#noteWinner(round, tally.first.seat);
    // A party's round is void even if its first finisher was shown (P7). The report checks why.
    if (result && result.reason !== 'restart') this.#noteWinner(result.round, result.winner);
  }

  #noteWinner(round, seat) {
    const { winners } = this.#match;
    if (!(round in winners)) winners[round] = seat;
    promise(winners[round] === seat, "a round's announced winner changed", () => `round ${round}`);
  }

  /** The tally of each champion must rise with the announcement. */
  #credit({ room, view, party }) {
    const match = this.#match;
    const hasEnded = party ? party.played >= party.cards : view.champion !== null;
    if (match.isOver || !hasEnded) return;
    match.isOver = true;
    const firsts = party?.board.leaders?.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
    for (const champion of firsts ?? [view.champion]) {
      const player = room.players.find(({ seat, playing }) => seat === champion && playing);
      const person = player && this.#seats.at(champion);
      if (!person) continue;
      promise(
        player.wins > person.wins,
        "the champion's tally did not rise",
        () => `seat ${champion}`,
      );
      person.wins = player.wins;
    }
  }
}
