import { batch, computed, signal } from '@preact/signals';
import type { Action } from '../../match/command.js';
import { judge } from '../../rules/judge.js';
import { parseLayout } from '../../rules/layout.js';
import type { Hand, HandEvent } from '../cloth/hand.js';
import { piecesOf } from '../cloth/pieces.js';
import type { Table, TimedView } from '../table/table.js';
import { CARD, sameLayout, STEPS, type Step } from './steps.js';

/** A stray move stays on the cloth this long, to be seen or mended, before it is taken back. */
export const GRACE = 1_200;

/** A race that has no rivals and no clock. */
const VIEW: TimedView = {
  at: 0,
  phase: 'racing',
  round: 1,
  set: 'classic',
  cardsToWin: 1,
  paused: false,
  clock: 0,
  deck: 0,
  turner: 1,
  card: CARD,
  seats: [],
  result: null,
  champion: null,
  own: {
    seat: 1,
    standing: 'racing',
    wrongCall: null,
    turnWait: null,
    skipWait: null,
    lockWait: 0,
    outlines: null,
  },
};

/** The tutorial's table. Whatever is done on the cloth, it leads on, or back to the step's start. */
export class Course implements Table {
  readonly view = signal(VIEW);
  readonly refusal = signal(null);
  /** The step in hand, and how often the cloth has been put back to its start. */
  readonly place = signal({ index: 0, retries: 0 });
  readonly step = computed(() => STEPS[this.place.value.index] as Step);
  /** The cloth shows a move that is about to be taken back. */
  readonly astray = signal(false);
  readonly end = signal<'won' | 'skipped' | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  savedLayout(): string {
    return '';
  }

  move(): void {
    // `follow` hears more: a refused drop is a step too.
  }

  send(action: Action): void {
    if (action.type === 'give-up') this.end.value = 'skipped';
    if (action.type !== 'call') return;
    if (judge(CARD.pattern, parseLayout(action.layout)).verdict === 'correct') {
      this.end.value = 'won';
    }
  }

  /** Gives a function that stops the following. */
  follow(hand: Hand): () => void {
    this.#begin(hand, this.place.peek());
    const stop = hand.listen((event) => this.#hear(hand, event));
    return () => {
      clearTimeout(this.#timer);
      stop();
    };
  }

  #hear(hand: Hand, event: HandEvent): void {
    const { gesture, before, after } = this.step.value;
    const pieces = hand.pieces.value;
    const done =
      gesture === 'try'
        ? event.type === 'refused' && event.refused === 'overstacked'
        : gesture !== 'call' && sameLayout(pieces, after);
    clearTimeout(this.#timer);
    if (done) {
      this.#begin(hand, { index: this.place.value.index + 1, retries: 0 });
      return;
    }
    // With a Kumi selected the cloth only places, so the tap that turns would never work.
    const selected = gesture === 'turn' && hand.held.value !== null && !hand.grip.value;
    this.astray.value = selected || !sameLayout(pieces, before);
    if (this.astray.value) this.#takeBackSoon(hand);
  }

  #takeBackSoon(hand: Hand): void {
    this.#timer = setTimeout(() => {
      const { index, retries } = this.place.value;
      // Never from under a finger.
      if (hand.grip.value) this.#takeBackSoon(hand);
      else {
        hand.balk.value = null;
        this.#begin(hand, { index, retries: retries + 1 });
      }
    }, GRACE);
  }

  #begin(hand: Hand, place: { index: number; retries: number }): void {
    batch(() => {
      this.place.value = place;
      this.astray.value = false;
      const { before, kumi } = this.step.value;
      hand.letGo();
      if (!sameLayout(hand.pieces.value, before)) hand.pieces.value = piecesOf(before, hand.pack);
      hand.past.value = [];
      hand.cursor.value = kumi.cells[0];
    });
  }
}
