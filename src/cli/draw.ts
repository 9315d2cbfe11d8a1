import { FILLS, markInkOn } from '../art/palette.js';
import { isColour } from '../rules/colour.js';
import type { Pattern } from '../rules/pattern.js';

/** A pattern's rows. On a terminal they are in colour, unless NO_COLOR is set, and keep their letters. */
export function draw(pattern: Pattern): string {
  const rows = pattern.replaceAll('/', '\n');
  const { NO_COLOR, TERM } = process.env;
  if (!process.stdout.isTTY || NO_COLOR || TERM === 'dumb') return rows;
  return rows.replace(/./g, (cell) =>
    isColour(cell)
      ? `\x1b[48;${code(FILLS[cell])};38;${code(markInkOn(cell))}m ${cell} \x1b[0m`
      : ` ${cell} `,
  );
}

/** A colour like `#ee5aa8` in 24 bits, or else as the nearest of a terminal's 256. */
function code(hex: string): string {
  const parts = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  if (/truecolor|24bit/.test(process.env.COLORTERM ?? '')) return `2;${parts.join(';')}`;
  // The steps of the colour cube are 0, 95, 135, 175, 215 and 255.
  const steps = parts.map((part) => (part < 48 ? 0 : Math.max(1, Math.round((part - 55) / 40))));
  return `5;${16 + steps.reduce((index, step) => 6 * index + step)}`;
}
