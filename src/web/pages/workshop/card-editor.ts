import { batch, computed, signal, type Signal } from '@preact/signals';
import { seededRandom } from '../../../cards/random.js';
import { solve } from '../../../cards/solve.js';
import { boundsOf, type Cell } from '../../../rules/cell.js';
import { PACK_SIZE, shiftKumi } from '../../../rules/kumi.js';
import { parseLayout } from '../../../rules/layout.js';
import { patternFrom, spotsShownBy, type Spot } from '../../../rules/pattern.js';
import { Hand } from '../../play/cloth/hand.js';
import { piecesOf } from '../../play/cloth/pieces.js';
import type { Draft, EditMethod } from './drafts.js';
import { nearestLayout } from './nearest.js';
import { BLANK, paintingOf, spotsIn, type Brush, type Painting } from './painting.js';

const UNDO_LIMIT = 200;

/** The cells that a draft colours, where they lie on the cloth. */
export function spotsOfDraft({ way, layout, painting, deck }: Draft): Spot[] {
  return way === 'lay' ? spotsShownBy(parseLayout(layout, deck.set)) : spotsIn(painting);
}

/** A draft being worked on: Kumi on a cloth, and a painting, each with its own undo history. */
export class CardEditor {
  readonly hand: Hand;
  readonly name: Signal<string>;
  readonly method: Signal<EditMethod>;
  readonly painting: Signal<Painting>;
  readonly pastPaintings = signal<readonly Painting[]>([]);
  readonly brush = signal<Brush>('M');
  /** The keyboard's place on the painting. */
  readonly cursor = signal<Cell>({ x: 1, y: 1 });
  readonly #carried: Signal<string>;
  readonly #opened: Draft;

  readonly draft = computed((): Draft => {
    const opened = this.#opened;
    const [name, layout, painting] = [this.name.value, this.hand.layout.value, this.painting.value];
    const changed =
      name !== opened.name || layout !== opened.layout || painting !== opened.painting;
    const begun = (opened.begun || changed) && (layout !== '' || painting !== BLANK);
    const [way, carried] = [this.method.value, this.#carried.value];
    return { ...opened, name, layout, painting, way, carried, begun };
  });

  readonly spots = computed(() => spotsOfDraft(this.draft.value));

  /** Kumi still to lay. */
  readonly missing = computed(() =>
    this.method.value === 'lay' ? PACK_SIZE - this.hand.pieces.value.length : 0,
  );

  /** What the card shows so far. */
  readonly pattern = computed(() =>
    this.spots.value.length > 0 ? patternFrom(this.spots.value) : null,
  );

  constructor(draft: Draft) {
    const { set } = draft.deck;
    this.#opened = draft;
    this.#carried = signal(draft.carried);
    this.name = signal(draft.name);
    this.method = signal(draft.way);
    this.painting = signal(draft.painting);
    this.hand = new Hand(set, parseLayout(draft.layout, set), signal(true));
  }

  /**
   * Switching method carries the picture over where it can. Undo brings back what that replaced.
   */
  switchTo(method: EditMethod): void {
    const { hand } = this;
    if (method === this.method.value) return;
    batch(() => {
      hand.letGo();
      if (method === 'lay') this.#layPainting();
      else if (hand.layout.value !== '' && hand.layout.value !== this.#carried.value) {
        this.paint(paintingOf(spotsShownBy(hand.pieces.value)));
      }
      this.#carried.value = hand.layout.value;
      this.method.value = method;
    });
  }

  /** One step of the history, from `before`: a stroke has already shown its cells as it went. */
  paint(painting: Painting, before = this.painting.value): void {
    batch(() => {
      this.painting.value = painting;
      if (painting === before) return;
      this.pastPaintings.value = [...this.pastPaintings.value.slice(1 - UNDO_LIMIT), before];
    });
  }

  /** Changes the painting as little as it can into one that can be built. */
  mend(): void {
    const painting = this.painting.value;
    const layout = nearestLayout(painting, this.#opened.deck.set, seededRandom(painting));
    this.paint(paintingOf(spotsShownBy(layout)));
  }

  get mayUndo(): boolean {
    return (this.method.value === 'lay' ? this.hand.past : this.pastPaintings).value.length > 0;
  }

  undo(): void {
    const before = this.pastPaintings.value.at(-1);
    if (this.method.value === 'lay') this.hand.undo();
    else if (before) {
      this.painting.value = before;
      this.pastPaintings.value = this.pastPaintings.value.slice(0, -1);
    }
  }

  clear(): void {
    if (this.method.value === 'lay') this.hand.clear();
    else this.paint(BLANK);
  }

  #layPainting(): void {
    const { hand } = this;
    const [pattern, pieces] = [this.pattern.value, hand.pieces.value];
    if (!pattern || paintingOf(spotsShownBy(pieces)) === this.painting.value) return;
    const [solution] = solve(pattern, this.#opened.deck.set);
    if (!solution) return;
    const corner = boundsOf(this.spots.value);
    hand.past.value = [...hand.past.value, pieces];
    hand.pieces.value = piecesOf(
      solution.map((kumi) => shiftKumi(kumi, corner)),
      hand.pack,
    );
  }
}
