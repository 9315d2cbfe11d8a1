import { signal } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import type { CardChoice } from '../../../cards/deal.js';
import type { Idea } from '../../../cards/ideas.js';
import { atUnseen, FRESH, timed, type Deal } from '../../../match/dealer.js';
import { winnerOf, type Scores } from '../../../match/dealer-scores.js';
import { DEFAULT_SET, type SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';
import { playableDeck } from '../../data/decks/store.js';
import type { StoredDealer, StoredDealer1 } from '../../data/stored-games.js';
import type { AsStored } from '../../platform/as-stored.js';
import { freshId } from '../../platform/fresh.js';
import { slot } from '../../platform/storage.js';

/** Which cards are dealt. */
export interface Source extends Omit<CardChoice, 'deckId'> {
  /** The id of the player's own deck, or `null` for the cards of `set` and `level`. */
  readonly deck: string | null;
  readonly shuffled: boolean;
  /** Its cards are dealt in their order, whatever else is chosen. */
  readonly lesson?: Idea | null;
}

interface OwnDeck {
  readonly title: string;
  readonly set: SetName;
  readonly cards: readonly Card[];
}

/** The cards in play, in their own order. It is never empty. */
export interface Pile {
  readonly set: SetName;
  readonly cards: readonly Card[];
  /** Those that had been seen lately when it was dealt. A shuffle puts them last. */
  readonly seen: readonly Pattern[];
}

/** All that the dealer screen shows, and keeps through a reload. */
export interface DealerState extends Source, Scores {
  /** `deck` as it was when it was chosen, whatever has happened to it since. */
  readonly own: OwnDeck | null;
  /** `null` until a window has made it from the source. */
  readonly pile: Pile | null;
  readonly seed: string;
  readonly deal: Deal;
  /** The card lies face down for a moment, to have the room's attention. */
  readonly hidden?: boolean;
}

const FIRST: DealerState = {
  deck: null,
  own: null,
  pile: null,
  set: DEFAULT_SET,
  level: 'easy',
  shuffled: true,
  scorers: 2,
  names: {},
  points: [],
  endless: false,
  seed: freshId(),
  deal: FRESH,
};

const stored = slot<AsStored<DealerState, StoredDealer>>('dealer', 2, {
  1: ({ deal, ...rest }: StoredDealer1): DealerState => ({
    ...rest,
    own: copyOf(rest.deck),
    pile: null,
    deal: { ...FRESH, ...deal, turned: deal.index + (deal.side === 'up' ? 1 : 0), decided: true },
  }),
});

/** Every window of this browser shows the same game, so one can lie on a projector. */
export const state = signal(stored.read() ?? FIRST);
stored.watch(() => (state.value = stored.read() ?? FIRST));

export function changeState(change: (before: DealerState) => Partial<DealerState>): void {
  const now = Date.now();
  const withTime = (one: DealerState): DealerState => ({
    ...one,
    deal: timed(one.deal, one.hidden ?? false, now),
  });
  state.value = stored.update((last = FIRST) => {
    const before = withTime(last);
    return withTime({ ...before, ...change(before) });
  });
}

/** For a window that goes out of sight. One that is still in sight starts the clock again. */
export function stopClock(): void {
  const now = Date.now();
  state.value = stored.update((before = FIRST) => ({
    ...before,
    deal: timed(before.deal, true, now),
  }));
}

export function moveDeal(move: (deal: Deal) => Deal): void {
  changeState(({ deal }) => ({ deal: move(deal) }));
}

/**
 * Other cards start from the top. Another deck is a new game, with no variant and no scores.
 * Otherwise the scores of an unfinished match stay. Naming the same deck takes up its edits.
 */
export function chooseSource(source: Partial<Source>): void {
  const seed = freshId();
  const own = source.deck === undefined ? {} : { own: copyOf(source.deck) };
  changeState((before) => {
    const isOtherDeck = source.deck !== undefined && source.deck !== before.deck;
    return {
      ...(isOtherDeck && { kind: null, lesson: null }),
      ...((isOtherDeck || winnerOf(before) !== null) && { points: [] }),
      ...{ ...source, ...own, seed, pile: null, deal: FRESH, hidden: false },
    };
  });
}

/** A new game on a lesson's cards, for the same players. */
export function startLesson(lesson: Idea): void {
  chooseSource({ lesson, deck: null, kind: null });
  changeState(() => ({ points: [] }));
}

/** Whether cards have been given out in a match that nobody has won yet. */
export function hasOpenScores(scores: Scores): boolean {
  return scores.points.length > 0 && winnerOf(scores) === null;
}

/** Clears the scores, and goes on with the cards that have not been seen. */
export function newMatch(): void {
  changeState(({ deal }) => ({ points: [], hidden: false, deal: atUnseen(deal) }));
}

/** What has happened in the workshop to the deck in play. `gone` is also for one with no card left. */
export function deckNews({ deck, own }: DealerState): 'edited' | 'gone' | null {
  if (deck === null) return null;
  const now = copyOf(deck);
  if (!now) return 'gone';
  return JSON.stringify(now) === JSON.stringify(own) ? null : 'edited';
}

function copyOf(id: string | null): OwnDeck | null {
  const deck = id === null ? undefined : playableDeck(id);
  return deck?.cards.length ? { title: deck.title, set: deck.set, cards: deck.cards } : null;
}
