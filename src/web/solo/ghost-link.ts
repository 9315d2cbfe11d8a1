import { LEVELS } from '../../cards/card.js';
import { seededRandom } from '../../cards/random.js';
import { layoutAt, type Step, type Trace } from '../../match/trace.js';
import { CLOTH_CELLS, CLOTH_SIZE, DIRECTIONS, isOnCloth, plus } from '../../rules/cell.js';
import { TINTS } from '../../rules/colour.js';
import { directionOf, PACK_SIZE, SET_NAMES, type Kumi, type SetName } from '../../rules/kumi.js';
import { formatLayout, overstackedCells, parseLayout } from '../../rules/layout.js';
import { NotationError } from '../../rules/notation-error.js';
import { patternOf, turnsOf } from '../../rules/pattern.js';
import type { Ghost } from './run.js';

// The format is in docs/solo.md.

const FORMAT = 1;
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = DIGITS.length;
const WIDTH = { format: 1, flags: 1, time: 5, share: 2, count: 1, kumi: 2, check: 5 } as const;
const LONGEST_TIME = BASE ** WIDTH.time - 1;
/** A step's time is kept as so many parts of the whole run. */
const SHARES = BASE ** WIDTH.share - 1;

/** A whole link, with the page's address, is shorter than this. */
export const LINK_LIMIT = 500;

export type LinkFault = 'damaged' | 'too-long' | 'newer';

function write(value: number, width: number): string {
  const lower = width > 1 ? write(Math.floor(value / BASE), width - 1) : '';
  return lower + DIGITS.charAt(value % BASE);
}

/** Appends the check digits. They find accidents; they prove nothing about the sender. */
export function seal(body: string): string {
  return body + write(Math.floor(seededRandom(body)() * BASE ** WIDTH.check), WIDTH.check);
}

/** A ghost as letters and digits, at most `room` of them if its last step alone allows. */
export function formatGhost(ghost: Ghost, room: number): string {
  const { set, card, trace, hinted, against } = ghost;
  const last = parseLayout(layoutAt(trace, Infinity), set);
  const turns = turnsOf(patternOf(last)).indexOf(card.pattern);
  if (turns < 0) throw new RangeError('the run does not end on its card');
  const flags = ((LEVELS.indexOf(card.level) * 4 + turns) * 2 + SET_NAMES.indexOf(set)) * 2;
  const time = (ms: number): string => write(Math.min(Math.max(ms, 1), LONGEST_TIME), WIDTH.time);
  const head =
    write(FORMAT, WIDTH.format) +
    write(flags + (hinted ? 1 : 0), WIDTH.flags) +
    time(ghost.time) +
    (against === null ? write(0, WIDTH.time) : time(against));
  const steps = trace.map((step) => formatStep(step, ghost));
  for (let kept = steps.length; ; kept--) {
    const text = seal(head + spread(steps, kept).join(''));
    if (text.length <= room || kept === 1) return text;
  }
}

/** So many items, evenly spaced, and ending with the last. */
function spread<T>(items: readonly T[], count: number): T[] {
  const part = (i: number): number => Math.floor((i * count) / items.length);
  return items.filter((_, i) => part(i + 1) > part(i));
}

function formatStep({ time, layout }: Step, ghost: Ghost): string {
  const kumi = parseLayout(layout, ghost.set).map((piece) => {
    const [{ x, y }] = piece.cells;
    const tints = piece.tints.reduce((code, tint) => code * 3 + TINTS.indexOf(tint), 0);
    return write((tints * 4 + directionOf(piece)) * 36 + y * CLOTH_SIZE + x, WIDTH.kumi);
  });
  const share = Math.round((SHARES * time) / Math.max(ghost.time, 1));
  return write(share, WIDTH.share) + write(kumi.length, WIDTH.count) + kumi.join('');
}

/** Any text gives either a ghost whose run is legal and ends on its card, or a fault. */
export function parseGhost(text: string): Ghost | LinkFault {
  if (text.length >= LINK_LIMIT) return 'too-long';
  const body = text.slice(0, -WIDTH.check);
  if (!/^[0-9A-Za-z]+$/.test(body) || seal(body) !== text) return 'damaged';
  if (DIGITS.indexOf(body.charAt(0)) > FORMAT) return 'newer';
  try {
    return readGhost(new Reader(body));
  } catch (error) {
    if (error instanceof NotationError) return 'damaged';
    throw error;
  }
}

class Reader {
  #rest: string;

  constructor(text: string) {
    this.#rest = text;
  }

  get done(): boolean {
    return this.#rest === '';
  }

  take(width: number): number {
    const digits = Array.from(this.#rest.slice(0, width));
    demand(digits.length === width);
    this.#rest = this.#rest.slice(width);
    return digits.reduce((value, digit) => value * BASE + DIGITS.indexOf(digit), 0);
  }
}

function demand(condition: unknown): asserts condition {
  if (!condition) throw new NotationError('not a ghost link');
}

function readGhost(reader: Reader): Ghost {
  demand(reader.take(WIDTH.format) === FORMAT);
  const flags = reader.take(WIDTH.flags);
  const [set, level] = [SET_NAMES[(flags >> 1) & 1], LEVELS[flags >> 4]];
  const [time, against] = [reader.take(WIDTH.time), reader.take(WIDTH.time) || null];
  demand(set && level && time > 0);
  const trace = readTrace(reader, set, time);
  const last = parseLayout(layoutAt(trace, Infinity), set);
  demand(last.length === PACK_SIZE);
  const pattern = turnsOf(patternOf(last))[((flags >> 2) & 3) as 0 | 1 | 2 | 3];
  const card = { name: null, pattern, level };
  return { set, card, trace, time, hinted: (flags & 1) === 1, against };
}

function readTrace(reader: Reader, set: SetName, whole: number): Trace {
  const trace: Step[] = [];
  while (!reader.done) {
    const time = Math.round((whole * reader.take(WIDTH.share)) / SHARES);
    const kumi = Array.from({ length: reader.take(WIDTH.count) }, () => readKumi(reader));
    const layout = formatLayout(kumi);
    demand(time >= (trace.at(-1)?.time ?? 0));
    demand(overstackedCells(parseLayout(layout, set)).length === 0);
    trace.push({ time, layout });
  }
  return trace;
}

function readKumi(reader: Reader): Kumi {
  const code = reader.take(WIDTH.kumi);
  const [from, step] = [CLOTH_CELLS[code % 36], DIRECTIONS[Math.floor(code / 36) % 4]];
  const tints = Math.floor(code / (36 * 4));
  const [first, second] = [TINTS[Math.floor(tints / 3)], TINTS[tints % 3]];
  demand(from && step && first && second && isOnCloth(plus(from, step)));
  return { tints: [first, second], cells: [from, plus(from, step)] };
}
