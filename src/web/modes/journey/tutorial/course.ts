import { batch, signal } from '@preact/signals';
import { kindOf } from '../../../../rules/kumi.js';
import type { Hand, HandEvent } from '../../../play/cloth/hand.js';
import type { Gesture } from '../../../play/coach/demonstration.js';
import { nextInTray, piecesOf } from '../../../play/cloth/pieces.js';
import {
  sameLayout,
  gestureOf,
  SCRIPTS,
  stepAfter,
  STEPS,
  stepToTurn,
  type Step,
} from './steps.js';

/** A stray move stays on the cloth this long, to be seen or mended, before it is taken back. */
export const GRACE = 1_200;

/** A player who builds their own way has longer, since they may lay a Kumi and then turn it. */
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

function isKumiOf({ kumi }: Step, hand: Hand, id = -1): boolean {
  const tints = hand.pack[id];
  return tints !== undefined && kindOf(tints) === kindOf(kumi.tints);
}

/** Watches the cloth. It leads on from any right move, and takes back any other. */
export class Course {
  readonly place = signal(scripted(STEPS, 0));
  /** The cloth shows a move that is about to be taken back. */
  readonly astray = signal(false);
  /** The player's last Kumi was laid by a stroke. */
  #stroking = false;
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

  /** The gesture that makes the step, from what is in the hand now. */
  gesture(hand: Hand): Gesture['gesture'] {
    const { step } = this.place.value;
    const selected = hand.grip.value ? undefined : hand.held.value?.id;
    return gestureOf(step, isKumiOf(step, hand, selected ?? hand.next.value));
  }

  #hear(hand: Hand, event: HandEvent): void {
    const { gesture, before } = this.place.value.step;
    const moved = !sameLayout(hand.pieces.value, before);
    if (event.type === 'laid') this.#stroking = event.by === 'stroke';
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
      return tried && step.lesson === 'limit' ? scripted(script, index + 1) : null;
    }
    if (pieces.length < step.before.length && step.lesson !== 'own') return null;
    for (const other of SCRIPTS) {
      const at = other.findIndex(({ before }) => sameLayout(pieces, before));
      if (at >= 0) return scripted(other, at);
    }
    const stand = script[index];
    const turn = step.lesson !== 'own' && stand?.gesture === 'stand' && stepToTurn(stand, pieces);
    if (turn) return { script, step: turn, index, retries: 0 };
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
      const stray = !sameLayout(hand.pieces.value, before);
      if (stray) hand.pieces.value = piecesOf(before, hand.pack);
      if (!hand.grip.value) {
        // A run of strokes goes on, after a slip too, for as long as its next Kumi is the one wanted.
        const next = nextInTray(hand.pieces.value, hand.next.value ?? 0);
        hand.letGo();
        if (this.#stroking && isKumiOf(place.step, hand, next)) hand.next.value = next;
      }
      hand.past.value = [];
      hand.cursor.value = kumi.cells[0];
    });
  }
}
