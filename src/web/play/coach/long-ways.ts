import { signal } from '@preact/signals';
import { directionOf } from '../../../rules/kumi.js';
import { noteShortcuts, shortcutsToTeach, type Shortcut } from '../../data/shortcuts.js';
import type { Hand, HandEvent } from '../cloth/hand.js';
import { rowOfShortcut } from './place.js';

/** A tip goes once this many more Kumi have been laid. */
const TIP_LIFE = 3;

/**
 * Watches one hand for a long way of doing what a shortcut does. It sees gestures and never the
 * card. Each tip shows once in a watch, and nothing is stored until the watch ends.
 */
export class LongWays {
  readonly tip = signal<Shortcut | null>(null);

  readonly #toTeach = shortcutsToTeach();
  readonly #shown = new Set<Shortcut>();
  readonly #used = new Set<Shortcut>();
  #life = 0;
  /** The Kumi that came into the hand after the last move. */
  #offered: number | undefined;
  /** The Kumi last turned in the hand, and how. */
  #turned: { id: number; how: 'tapped' | 'held' | 'otherwise' } | undefined;
  /** The Kumi that the last move dropped, if it was a drag. */
  #dropped: number | undefined;

  constructor(
    readonly hand: Hand,
    /** Whether this is a time for that tip. */
    readonly suits: (shortcut: Shortcut) => boolean,
  ) {}

  /** Gives a function that ends the watch. */
  watch(): () => void {
    const stops = [
      this.hand.listen((event) => this.#hear(event)),
      this.hand.next.subscribe((next) => next === undefined && this.#handEmptied()),
    ];
    return () => {
      for (const stop of stops) stop();
      if (this.#shown.size + this.#used.size > 0) noteShortcuts(this.#shown, this.#used);
    };
  }

  dismiss(): void {
    this.tip.value = null;
  }

  #hear(event: HandEvent): void {
    const { hand } = this;
    const carried = hand.grip.peek() !== null;
    if (event.type === 'laid') this.#hearLaid(event);
    else if (event.type === 'swivelled') {
      const how = event.byItself ? 'held' : carried ? 'otherwise' : 'tapped';
      this.#turned = { id: event.id, how };
    } else if (event.type === 'held') {
      if (event.id === this.#offered && !carried) this.#show('strokes');
    } else {
      if (event.type === 'turned' && event.piece.id === this.#dropped) this.#show('hold');
      this.#turned = undefined;
    }
    this.#dropped = event.type === 'laid' && event.by === 'drag' ? event.piece.id : undefined;
    this.#offered = hand.next.peek();
  }

  #hearLaid({ piece, by }: HandEvent & { type: 'laid' }): void {
    const { next } = this.hand;
    const turned = this.#turned?.id === piece.id ? this.#turned.how : undefined;
    this.#turned = undefined;
    const outlived = --this.#life <= 0 || !this.#hasRoom();
    if (outlived || (this.tip.peek() === 'next' && next.peek() === undefined)) this.dismiss();
    if (by === 'taps') this.#show('strokes');
    else if (by === 'stroke') {
      if (piece.id === this.#offered) this.#use('strokes');
      // The picture of the strokes shows the next Kumi too, and is left to finish.
      if (this.tip.peek() !== 'strokes') this.#show('next');
    } else if (by === 'drag') {
      if (turned === 'held') this.#use('hold');
      else if (turned === 'tapped' && directionOf(piece) % 2 === 1) this.#show('hold');
    }
  }

  /** The Kumi that came by itself has left the hand: for the cloth, for another, or for the tray. */
  #handEmptied(): void {
    const { hand } = this;
    const id = this.#offered;
    if (id === undefined || hand.held.peek() || hand.placed(id) || !hand.enabled.peek()) return;
    this.#offered = undefined;
    // Before its tip, that may well have been an accident.
    if (this.#shown.has('next')) this.#use('next');
  }

  #show(shortcut: Shortcut): void {
    const spent = this.#shown.has(shortcut) || this.#used.has(shortcut);
    if (spent || !this.#toTeach.includes(shortcut)) return;
    if (!this.#hasRoom() || !this.suits(shortcut)) return;
    this.#shown.add(shortcut);
    this.#life = TIP_LIFE;
    this.tip.value = shortcut;
  }

  /** With all six down there is none, since the player's mind is on the call. */
  #hasRoom(): boolean {
    const { hand } = this;
    return hand.pieces.peek().length < hand.pack.length && rowOfShortcut(hand) !== undefined;
  }

  #use(shortcut: Shortcut): void {
    if (this.#toTeach.includes(shortcut)) this.#used.add(shortcut);
    if (this.tip.peek() === shortcut) this.dismiss();
  }
}
