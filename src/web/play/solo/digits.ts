// The rows of base-62 numbers that a ghost link is made of.
import { seededRandom } from '../../../cards/random.js';
import { NotationError } from '../../../rules/notation-error.js';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const CHECK_WIDTH = 5;

export const BASE = DIGITS.length;

export function write(value: number, width = 1): string {
  const lower = width > 1 ? write(Math.floor(value / BASE), width - 1) : '';
  return lower + DIGITS.charAt(value % BASE);
}

/** Its length, then its numbers. */
export function writeList(values: readonly number[], width = 1): string {
  return write(values.length) + values.map((value) => write(value, width)).join('');
}

/** Appends the check digits. They find accidents; they prove nothing about the sender. */
export function seal(body: string): string {
  return body + write(Math.floor(seededRandom(body)() * BASE ** CHECK_WIDTH), CHECK_WIDTH);
}

export function demand(condition: unknown): asserts condition {
  if (!condition) throw new NotationError('not a ghost link');
}

/** Reads a sealed text from its start. Whatever is amiss throws a `NotationError`. */
export class Reader {
  #rest: string;

  constructor(text: string) {
    this.#rest = text.slice(0, -CHECK_WIDTH);
    demand(/^[0-9A-Za-z]+$/.test(this.#rest) && seal(this.#rest) === text);
  }

  get done(): boolean {
    return this.#rest === '';
  }

  take(width = 1): number {
    const digits = Array.from(this.#rest.slice(0, width));
    demand(digits.length === width);
    this.#rest = this.#rest.slice(width);
    return digits.reduce((value, digit) => value * BASE + DIGITS.indexOf(digit), 0);
  }

  takeList(width = 1): number[] {
    return Array.from({ length: this.take() }, () => this.take(width));
  }
}
