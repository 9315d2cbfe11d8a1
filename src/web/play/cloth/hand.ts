import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { isOnCloth, plus, sameCell, type Cell } from '../../../rules/cell.js';
import { directionOf, packOf, type Halves, type SetName } from '../../../rules/kumi.js';
import { formatLayout, type Layout } from '../../../rules/layout.js';
import {
  allowedSlide,
  lay,
  nextInTray,
  piecesOf,
  piecesOn,
  slide,
  turnAbout,
  without,
  type Piece,
  type Pieces,
  type Refused,
} from './pieces.js';

/** Why nothing moved: a refused drop, or a Kumi with no room to turn. */
export interface MoveRefusal {
  readonly refused: Refused['refused'] | 'stuck';
  readonly cells: readonly Cell[];
  readonly id: number;
}

/** The Kumi under a pointer that has just come down, which it may be about to carry. */
export interface Touched {
  readonly id: number;
  /** One in the tray has a grip already, and is shown lifted. */
  readonly grip?: Cell;
}

export type LaidBy = 'drag' | 'stroke' | 'taps' | 'keys';

/** What the hand has just done, for sound, speech and coaching. */
export type HandEvent =
  | { readonly type: 'laid'; readonly piece: Piece; readonly by: LaidBy }
  | { readonly type: 'turned'; readonly piece: Piece }
  | { readonly type: 'held' | 'returned'; readonly id: number }
  | { readonly type: 'swivelled'; readonly id: number; readonly byItself: boolean }
  | { readonly type: 'slid' | 'undone' | 'cleared' }
  | ({ readonly type: 'refused' } & MoveRefusal);

const NO_SHIFT: Cell = { x: 0, y: 0 };
const UNDO_LIMIT = 200;

/**
 * One player's Kumi for one round: those on the cloth, the one in hand, and the undo history.
 * Pointers and keys both work through it. It never waits for a table.
 */
export class Hand {
  readonly pack: readonly Halves[];
  readonly pieces = signal<Pieces>([]);
  readonly past = signal<readonly Pieces[]>([]);
  /** Kumi that were laid for the player. Clearing the cloth puts them back as they were. */
  headStart: Pieces = [];

  /** The Kumi that is selected or carried, and its clockwise quarter turns. */
  readonly held = signal<{ readonly id: number; readonly turns: number } | null>(null);
  /**
   * The Kumi that came into the hand by itself, after a stroke. It answers only strokes, and
   * anything else puts it back. It is never set together with `held`.
   */
  readonly next = signal<number | undefined>(undefined);
  /** Where the Kumi in hand would land. It may be half over the edge. */
  readonly ghost = signal<Piece | null>(null);
  /** The first of the two cells tapped for a selected Kumi. */
  readonly anchor = signal<Cell | null>(null);
  /** While a pointer carries the held Kumi: the point gripped, in cells from its first half. */
  readonly grip = signal<Cell | null>(null);
  readonly touched = signal<Touched | undefined>(undefined);
  /** Whether a pointer is at work on the cloth or tray. */
  readonly pressed = signal(false);
  /** The carrying pointer, in cells from the centre of `a1`. */
  readonly pointer = signal<Cell>(NO_SHIFT);
  /** How far the whole layout is being slid. */
  readonly shift = signal(NO_SHIFT);
  /** The keyboard's place on the cloth. */
  readonly cursor = signal<Cell>({ x: 1, y: 1 });
  /** Whether the keyboard is playing on the cloth. */
  readonly keyed = signal(false);
  /** The latest refusal, until the next move. */
  readonly refusal = signal<MoveRefusal | null>(null);

  /** In layout notation. */
  readonly layout = computed(() => formatLayout(this.pieces.value));

  /** The Kumi in hand, whether it is held or came by itself. */
  readonly inHand = computed(() => this.held.value?.id ?? this.next.value);

  /** The Kumi that a pointer is carrying, or may be about to. */
  readonly handled = computed(() => (this.grip.value ? this.held.value : this.touched.value)?.id);

  /** The grip on that Kumi, while it is off the table. */
  readonly lifted = computed(() => this.grip.value ?? this.touched.value?.grip);

  /** Why the ghost could not land, if it could not. */
  readonly blocked = computed(() => {
    const drop = this.ghost.value && lay(this.pieces.value, this.ghost.value);
    return drop && 'refused' in drop ? drop : null;
  });

  /** The Kumi as they lie just now: without the held one, and as far as they are being slid. */
  readonly resting = computed(() => {
    const [pieces, id, shift] = [this.pieces.value, this.held.value?.id, this.shift.value];
    const rest = id !== undefined && this.placed(id) ? without(pieces, id) : pieces;
    return shift === NO_SHIFT ? rest : slide(rest, shift);
  });

  /** For each past layout that was left in a run of strokes, the Kumi that was in hand. */
  readonly #inHandAt = new WeakMap<Pieces, number | undefined>();
  readonly #listeners = new Set<(event: HandEvent) => void>();

  constructor(
    set: SetName,
    layout: Layout,
    /** Whether the cloth may be played on. */
    readonly enabled: ReadonlySignal<boolean>,
  ) {
    this.pack = packOf(set);
    this.pieces.value = piecesOf(layout, this.pack);
  }

  /** Gives a function that stops the listening. */
  listen(listener: (event: HandEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  placed(id: number): Piece | undefined {
    return this.pieces.value.find((piece) => piece.id === id);
  }

  /** A Kumi's quarter turns if it is held, and otherwise none, as in the tray. */
  turnsOf(id: number | undefined): number {
    const held = this.held.value;
    return held && held.id === id ? held.turns : 0;
  }

  /** Takes a Kumi in hand, from the tray or the cloth, pointing as it lay. */
  hold(id: number, grip: Cell | null = null): void {
    const piece = this.placed(id);
    const turns = this.turnsOf(id);
    batch(() => {
      this.letGo();
      this.held.value = { id, turns: piece ? directionOf(piece) : turns };
      this.grip.value = grip;
      this.refusal.value = null;
    });
    this.#tell({ type: 'held', id });
  }

  /** Turns the held Kumi clockwise. */
  swivel(): void {
    const held = this.held.value;
    if (!held) return;
    this.held.value = { ...held, turns: held.turns + 1 };
    this.#tell({ type: 'swivelled', id: held.id, byItself: false });
  }

  /** Gives a carried Kumi new turns, and the grip that leaves its middle where it was. */
  turnByItself(turns: number, grip: Cell): void {
    const id = this.held.value?.id;
    if (id === undefined) return;
    batch(() => {
      this.held.value = { id, turns };
      this.grip.value = grip;
    });
    this.#tell({ type: 'swivelled', id, byItself: true });
  }

  /** Previews the Kumi in hand on two cells, if either is on the cloth. */
  aim(cells: readonly [Cell, Cell] | null): void {
    const id = this.inHand.value ?? -1;
    const tints = this.pack[id];
    const old = this.ghost.value;
    // A drag aims on every frame; only a new place is worth drawing.
    if (cells && old?.cells.every((cell, half) => sameCell(cell, cells[half as 0 | 1]))) return;
    this.ghost.value = tints && cells?.some(isOnCloth) ? { id, tints, cells } : null;
  }

  /** Lays the Kumi in hand where its preview is. With no preview, it goes back to the tray. */
  drop(by: LaidBy): void {
    const [held, ghost] = [this.held.value, this.ghost.value];
    if (!ghost) {
      if (held) this.putBack(held.id);
      return;
    }
    const drop = lay(this.pieces.value, ghost);
    const pieces = 'refused' in drop ? this.pieces.value : drop.pieces;
    const next = by === 'stroke' ? nextInTray(pieces, ghost.id) : undefined;
    if ('refused' in drop) this.#refuse({ ...drop, id: ghost.id }, next);
    else {
      const cursor = plus(this.cursor.value, drop.slid);
      if (isOnCloth(cursor)) this.cursor.value = cursor;
      this.#commit(pieces, { type: 'laid', piece: pieces.at(-1) ?? ghost, by }, next);
    }
  }

  /** Ends whatever is under way, and changes nothing. */
  letGo(): void {
    batch(() => {
      this.held.value = this.ghost.value = this.anchor.value = this.grip.value = null;
      this.next.value = undefined;
      this.shift.value = NO_SHIFT;
    });
  }

  putBack(id: number): void {
    this.#commit(without(this.pieces.value, id), { type: 'returned', id });
  }

  /** Turns the top Kumi on a cell about that cell. */
  turnAt(cell: Cell): void {
    const piece = piecesOn(this.pieces.value, cell).at(-1);
    if (!piece) return;
    const turned = turnAbout(this.pieces.value, piece, cell);
    if (turned) this.#commit(turned, { type: 'turned', piece: turned.at(-1) ?? piece });
    else this.#refuse({ refused: 'stuck', cells: [], id: piece.id });
  }

  slideBy(wanted: Cell): void {
    const by = allowedSlide(this.pieces.value, wanted);
    if (by.x === 0 && by.y === 0) this.letGo();
    else this.#commit(slide(this.pieces.value, by), { type: 'slid' });
  }

  clear(): void {
    if (this.enabled.value) this.#commit(this.headStart, { type: 'cleared' });
  }

  undo(): void {
    const before = this.past.value.at(-1);
    if (!before || !this.enabled.value) return;
    this.#change(before, this.past.value.slice(0, -1), this.#inHandAt.get(before));
    this.#tell({ type: 'undone' });
  }

  #commit(pieces: Pieces, event: HandEvent, next?: number): void {
    const [past, before] = [this.past.value, this.pieces.value];
    const stroked = event.type === 'laid' && event.by === 'stroke';
    this.#inHandAt.set(before, stroked ? nextInTray(before, event.piece.id) : this.next.value);
    const same = formatLayout(pieces) === this.layout.value;
    this.#change(pieces, same ? past : [...past.slice(1 - UNDO_LIMIT), before], next);
    this.#tell(event);
  }

  #change(pieces: Pieces, past: readonly Pieces[], next?: number): void {
    batch(() => {
      this.letGo();
      this.pieces.value = pieces;
      this.past.value = past;
      this.next.value = next;
      this.refusal.value = null;
    });
  }

  #refuse(refusal: MoveRefusal, next?: number): void {
    batch(() => {
      this.letGo();
      this.refusal.value = refusal;
      this.next.value = next;
    });
    this.#tell({ type: 'refused', ...refusal });
  }

  #tell(event: HandEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
