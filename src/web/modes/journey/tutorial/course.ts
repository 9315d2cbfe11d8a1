import { batch, signal } from '@preact/signals';
import type { Hand, HandEvent } from '../../../play/cloth/hand.js';
import { piecesOf } from '../../../play/cloth/pieces.js';
import { sameLayout, SCRIPTS, stepAfter, STEPS, type Step } from './steps.js';

/** A stray move stays on the cloth this long, to be seen or mended, before it is taken back. */
export const GRACE = 1_200;

/** A player who builds their own way has longer, since laying a Kumi upright takes two gestures. */
export const OWN_GRACE = 5_000;

/** The step in hand, how far along the course it is, and how often its cloth has been put back. */
interface Place {
  readonly script: readonly Step[];
  readonly step: Step;
  readonly index: number;
  readonly retries: number;
}

function scripted(script: readonly Step[], index: number): Place {
  return { script, step: script[index] as Step, index, retries: 0 };
}

/** Watches the cloth. It leads on from any right move, and takes back any other. */
export class Course {
  readonly place = signal(scripted(STEPS, 0));
  /** The cloth shows a move that is about to be taken back. */
  readonly astray = signal(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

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
    const { gesture, before } = this.place.value.step;
    const moved = !sameLayout(hand.pieces.value, before);
    clearTimeout(this.#timer);
    const next = this.#next(hand, event, moved);
    if (next) {
      this.#begin(hand, next);
      return;
    }
    // With a Kumi selected the cloth only places, so the tap that turns would never work.
    const selected = gesture === 'turn' && hand.held.value !== null && !hand.grip.value;
    this.astray.value = moved;
    if (moved || selected) this.#takeBackSoon(hand);
  }

  #next(hand: Hand, event: HandEvent, moved: boolean): Place | null {
    const { script, step, index } = this.place.value;
    const pieces = hand.pieces.value;
    if (!moved) {
      const tried = event.type === 'refused' && event.refused === 'overstacked';
      return tried && step.gesture === 'try' ? scripted(script, index + 1) : null;
    }
    if (pieces.length < step.before.length && step.lesson !== 'own') return null;
    for (const other of SCRIPTS) {
      const at = other.findIndex(({ before }) => sameLayout(pieces, before));
      if (at >= 0) return scripted(other, at);
    }
    const own = stepAfter(pieces);
    const reached = STEPS.findIndex(({ before }) => before.length === pieces.length);
    return own && { script, step: own, index: reached, retries: 0 };
  }

  #takeBackSoon(hand: Hand): void {
    this.#timer = setTimeout(
      () => {
        const place = this.place.value;
        // Never from under a finger.
        if (hand.grip.value) this.#takeBackSoon(hand);
        else {
          hand.refusal.value = null;
          this.#begin(hand, { ...place, retries: place.retries + Number(this.astray.value) });
        }
      },
      this.place.value.step.lesson === 'own' ? OWN_GRACE : GRACE,
    );
  }

  #begin(hand: Hand, place: Place): void {
    batch(() => {
      this.place.value = place;
      this.astray.value = false;
      const { before, kumi } = place.step;
      if (!hand.grip.value) hand.letGo();
      if (!sameLayout(hand.pieces.value, before)) hand.pieces.value = piecesOf(before, hand.pack);
      hand.past.value = [];
      hand.cursor.value = kumi.cells[0];
    });
  }
}
