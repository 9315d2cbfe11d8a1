import type { Box } from '../art/geometry.js';
import { charactersOf, type Lettering, type Style } from './lettering.js';
import { phrasesOf, wordsOf, wrap } from './wrap.js';

const LEADING = 1.3;

/** Text that does not fit its box is tried at these sizes, and only then cut short. */
const SCALES = [1, 0.93, 0.86, 0.79, 0.72];

/** The shares of a box's width in which balanced text is tried. */
const BALANCED_WIDTHS = [0.55, 0.62, 0.7, 0.8, 0.9];

export interface ParagraphStyle extends Style {
  readonly align?: 'left' | 'centre' | 'right';
  /** Centres the lines between the top and the bottom of the box. */
  readonly middle?: boolean;
  /** Makes the lines about equally long, so that no word is left alone. */
  readonly balanced?: boolean;
}

export interface Written {
  /** Where the last line ends, down the page. */
  readonly bottom: number;
  readonly shortened: boolean;
  readonly missing: string[];
}

interface Setting {
  readonly lines: string[];
  readonly size: number;
  readonly shortened: boolean;
}

/** Writes text inside a box, never beyond it. */
export function writeParagraph(
  lettering: Lettering,
  raw: string,
  box: Box,
  style: ParagraphStyle,
): Written {
  const { text, missing } = lettering.spell(raw);
  const { lines, size, shortened } = settingOf(lettering, text, box, style);
  const height = lines.length * size * LEADING;
  const top = box.y + (style.middle ? (box.height - height) / 2 : 0);
  const share = { left: 0, centre: 0.5, right: 1 }[style.align ?? 'left'];
  for (const [index, line] of lines.entries()) {
    const x = box.x + share * (box.width - lettering.widthOf(line, { ...style, size }));
    lettering.draw(line, x, top + (index * LEADING + 1) * size, { ...style, size });
  }
  return { bottom: top + height, shortened, missing };
}

function settingOf(lettering: Lettering, text: string, box: Box, style: ParagraphStyle): Setting {
  let size = style.size;
  const within = (width: number) => (line: string) =>
    lettering.widthOf(line.trimEnd(), { ...style, size }) <= width;
  const fits = within(box.width);
  if (fits(text)) return { lines: [text], size, shortened: false };

  const [phrases, words] = [phrasesOf(text), wordsOf(text)];
  let lines: string[] = [];
  for (const scale of SCALES) {
    size = style.size * scale;
    const room = Math.max(1, Math.floor(box.height / (size * LEADING)));
    for (const pieces of phrases.length > 1 ? [phrases, words] : [words]) {
      lines = wrap(pieces, fits, room + 1);
      if (lines.length > room) continue;
      const balanced = (style.balanced ? BALANCED_WIDTHS : [])
        .map((share) => within(share * box.width))
        .filter((narrow) => pieces.every(narrow))
        .map((narrow) => wrap(pieces, narrow, room + 1))
        .find((narrow) => narrow.length === lines.length);
      return { lines: balanced ?? lines, size, shortened: false };
    }
  }
  const last = charactersOf(lines.at(-2) ?? '');
  while (last.length > 0 && !fits(`${last.join('')}…`)) last.pop();
  return { lines: [...lines.slice(0, -2), `${last.join('').trimEnd()}…`], size, shortened: true };
}
