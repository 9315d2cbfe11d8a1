import { CARD_KINDS, LEVELS, type Card } from '../../../cards/card.js';
import { layoutAt, type Step, type Trace } from '../../../match/trace.js';
import { FACE_IDS, SEAT_COLOUR_IDS, type Look } from '../../../protocol/face.js';
import { nameFault, tidy } from '../../../protocol/name.js';
import { CLOTH_CELLS, CLOTH_SIZE, DIRECTIONS, isOnCloth, plus } from '../../../rules/cell.js';
import { TINTS } from '../../../rules/colour.js';
import { COVERED, isFaceOf } from '../../../rules/face.js';
import { directionOf, PACK_SIZE, SET_NAMES, type Kumi, type SetName } from '../../../rules/kumi.js';
import { formatLayout, overstackedCells, parseLayout } from '../../../rules/layout.js';
import { NotationError } from '../../../rules/notation-error.js';
import { patternOf, turnsOf } from '../../../rules/pattern.js';
import { BASE, demand, Reader, seal, write, writeList } from './digits.js';

/** A card built and rightly called: all that a ghost link holds of a try. */
export interface Ghost {
  readonly set: SetName;
  readonly card: Card;
  /** Its last step is the right layout. */
  readonly trace: Trace;
  readonly time: number;
  /** The player had help, or had seen the card before. */
  readonly hinted: boolean;
  /** The time of the ghost that this try raced, if it is an answer to one. */
  readonly against: number | null;
  /** The sender's. A link of format 1 has neither. */
  readonly name?: string | null;
  readonly look?: Look | null;
  /** From format 3. */
  readonly sender?: Sender;
}

/** What a running score needs of a link. */
export interface Sender {
  /** Random letters and digits, the same in all of a player's links. */
  readonly tag: string;
  /** Their try that counts at this card, which may be an earlier one than the ghost's. */
  readonly first: { readonly time: number; readonly hinted: boolean };
}

type SignedGhost = Ghost & { readonly sender: Sender };

// The format is in docs/formats.md.

const FORMAT = 3;
export const TAG_LENGTH = 6;
const WIDTH = { time: 5, share: 2, kumi: 2, letter: 3 } as const;
const LONGEST_TIME = BASE ** WIDTH.time - 1;
/** A step's time is kept as so many parts of the whole run. */
const SHARES = BASE ** WIDTH.share - 1;

/** A whole link, with the page's address, is shorter than this. */
export const LINK_LIMIT = 500;

export type LinkFault = 'damaged' | 'too-long' | 'newer';

/** A ghost as letters and digits, at most `room` of them if its card and last step alone allow. */
export function formatGhost(ghost: SignedGhost, room: number): string {
  const head = formatHead(ghost);
  const steps = ghost.trace.map((step) => formatStep(step, ghost));
  const link = (name: string, kept: number): string => {
    const units = name.split('').map((unit) => unit.charCodeAt(0));
    return seal(head + writeList(units, WIDTH.letter) + spread(steps, kept).join(''));
  };
  // One digit counts a name's UTF-16 units, which only a long row of joined emoji can outrun.
  const letters = Array.from(ghost.name ?? '');
  const fits = (name: string): boolean => name.length < BASE && link(name, 1).length <= room;
  while (letters.length > 0 && !fits(letters.join(''))) letters.pop();
  for (let kept = steps.length; ; kept--) {
    const text = link(letters.join(''), kept);
    if (text.length <= room || kept === 1) return text;
  }
}

function formatHead({
  set,
  card,
  trace,
  time,
  hinted,
  against,
  look,
  sender,
}: SignedGhost): string {
  const last = parseLayout(layoutAt(trace, Infinity), set);
  const turns = turnsOf(patternOf(last)).indexOf(card.pattern);
  if (turns < 0) throw new RangeError('the run does not end on its card');
  const timeOf = (ms: number): string =>
    write(Math.min(Math.max(Math.round(ms), 1), LONGEST_TIME), WIDTH.time);
  const covered = Array.from(card.face ?? '').flatMap((letter, i) => (letter === COVERED ? i : []));
  return [
    write(FORMAT),
    write(SET_NAMES.indexOf(set)),
    write(card.kind ? CARD_KINDS.indexOf(card.kind) + 1 : 0),
    write(flagsOf(LEVELS.indexOf(card.level), turns, hinted)),
    timeOf(time),
    against === null ? write(0, WIDTH.time) : timeOf(against),
    sender.tag,
    timeOf(sender.first.time),
    write(Number(sender.first.hinted)),
    writeList(covered),
    writeList(look ? [FACE_IDS.indexOf(look.face), SEAT_COLOUR_IDS.indexOf(look.colour)] : []),
  ].join('');
}

/** As in format 1, whose bit for the set stays empty. */
function flagsOf(level: number, turns: number, hinted: boolean): number {
  return 16 * level + 4 * turns + Number(hinted);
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
  return write(share, WIDTH.share) + write(kumi.length) + kumi.join('');
}

/** Any text gives either a ghost whose run is legal and ends on its card, or a fault. */
export function parseGhost(text: string): Ghost | LinkFault {
  if (text.length >= LINK_LIMIT) return 'too-long';
  try {
    return readGhost(new Reader(text));
  } catch (error) {
    if (error instanceof NotationError) return 'damaged';
    throw error;
  }
}

function readGhost(reader: Reader): Ghost | 'newer' {
  const format = reader.take();
  demand(format > 0);
  if (format > FORMAT) return 'newer';
  const [setCode, kindCode] = format > 1 ? [reader.take(), reader.take()] : [null, 0];
  const flags = reader.take();
  const [set, kind] = [SET_NAMES[setCode ?? (flags >> 1) & 1], CARD_KINDS[kindCode - 1]];
  if (!set || (kindCode > 0 && !kind)) return 'newer';

  const [time, against] = [reader.take(WIDTH.time), reader.take(WIDTH.time) || null];
  const tagged = format > 2 && { sender: readSender(reader) };
  const covered = format > 1 ? reader.takeList() : [];
  const signature = format > 1 && readSignature(reader);
  const [level, trace] = [LEVELS[flags >> 4], readTrace(reader, set, time)];
  const last = parseLayout(layoutAt(trace, Infinity), set);
  demand(level && time > 0 && last.length === PACK_SIZE);
  const pattern = turnsOf(patternOf(last))[((flags >> 2) & 3) as 0 | 1 | 2 | 3];
  const face = pattern.replace(/./g, (letter, i: number) =>
    covered.includes(i) ? COVERED : letter,
  );
  demand(isFaceOf(face, pattern) && face.includes(COVERED) === (kind === 'mystery'));
  const card = {
    name: null,
    pattern,
    level,
    ...(kind && { kind }),
    ...(kind === 'mystery' && { face }),
  };
  return { set, card, trace, time, hinted: (flags & 1) === 1, against, ...tagged, ...signature };
}

function readSender(reader: Reader): Sender {
  const tag = write(reader.take(TAG_LENGTH), TAG_LENGTH);
  const [time, hinted] = [reader.take(WIDTH.time), reader.take()];
  demand(time > 0 && hinted <= 1);
  return { tag, first: { time, hinted: hinted === 1 } };
}

/** A face that only a later version knows, or a name that no player could have, is left out. */
function readSignature(reader: Reader): Pick<Ghost, 'name' | 'look'> {
  const [faceCode = -1, colourCode = -1] = reader.takeList();
  const [face, colour] = [FACE_IDS[faceCode], SEAT_COLOUR_IDS[colourCode]];
  const name = String.fromCharCode(...reader.takeList(WIDTH.letter));
  return {
    name: nameFault(name) ? null : tidy(name),
    look: face && colour ? { face, colour } : null,
  };
}

function readTrace(reader: Reader, set: SetName, whole: number): Trace {
  const trace: Step[] = [];
  while (!reader.done) {
    const time = Math.round((whole * reader.take(WIDTH.share)) / SHARES);
    const kumi = Array.from({ length: reader.take() }, () => readKumi(reader));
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
