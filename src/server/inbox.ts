const BEAT = 40;
const ROOMS_A_BEAT = 16;
/** However many rooms are ahead in the line, none waits more than a second. */
const MOST_BEATS = 25;

/** The inboxes that have moves, oldest first, each with the beat by which it must be read. */
const line = new Map<Inbox, number>();
let beat = 0;
let timer: NodeJS.Timeout | undefined;

/**
 * A room's unread moves. Nothing is decided by one, and several read together cost little more than
 * one alone. So rooms take turns: a quiet server reads each move within 40 ms, and a busy one reads
 * more at a time. A room reads its inbox before it does anything else, so no move is overtaken.
 */
export class Inbox {
  readonly #fail: (error: unknown) => void;
  #moves: (() => void)[] = [];

  /** `fail` gets what a move throws, which would otherwise stop every room. */
  constructor(fail: (error: unknown) => void) {
    this.#fail = fail;
  }

  add(move: () => void): void {
    if (this.#moves.push(move) === 1) line.set(this, beat + MOST_BEATS);
    timer ??= setTimeout(onBeat, BEAT);
  }

  read(): void {
    if (!line.delete(this)) return;
    const moves = this.#moves;
    this.#moves = [];
    try {
      for (const move of moves) move();
    } catch (error) {
      this.#fail(error);
    }
  }
}

function onBeat(): void {
  beat++;
  let turns = ROOMS_A_BEAT;
  for (const [inbox, due] of line) {
    if (turns-- <= 0 && due > beat) break;
    inbox.read();
  }
  timer = line.size > 0 ? setTimeout(onBeat, BEAT) : undefined;
}
