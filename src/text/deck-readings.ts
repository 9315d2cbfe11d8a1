// A deck file that is not Unicode does not say what its letters are, and has too few for any
// detector. So its reader is shown what each encoding makes of the names, and chooses.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { isLetteredRow } from '../cards/deck-cells.js';
import { excerpt, type Problem } from '../cards/deck-fault.js';
import { isText, linesOf, splitLines } from '../cards/deck-line.js';
import { decode } from './decode.js';

const WESTERN = /^(de|en|es|fr|pt)\b/;

/** The encodings on offer, by their WHATWG labels, with the languages that are saved in each. */
const ENCODINGS = [
  { label: 'windows-1252', name: 'Windows-1252', languages: WESTERN },
  { label: 'macintosh', name: 'Mac Roman', languages: WESTERN },
  { label: 'shift_jis', name: 'Shift JIS', languages: /^ja\b/ },
  { label: 'euc-jp', name: 'EUC-JP', languages: /^ja\b/ },
  { label: 'windows-1250', name: 'Windows-1250', languages: /^(cs|hr|hu|pl|ro|sk|sl)\b/ },
  { label: 'windows-1251', name: 'Windows-1251', languages: /^(be|bg|mk|ru|sr|uk)\b/ },
  { label: 'windows-1256', name: 'Windows-1256', languages: /^(ar|fa|ur)\b/ },
  { label: 'gbk', name: 'GBK', languages: /^zh\b/ },
  { label: 'big5', name: 'Big5', languages: /^zh\b/ },
  { label: 'euc-kr', name: 'EUC-KR', languages: /^ko\b/ },
];

/** For a file with zero bytes, which every deck in UTF-16 has, and none in the others. */
const UTF_16 = [
  { label: 'utf-16le', name: 'UTF-16LE' },
  { label: 'utf-16be', name: 'UTF-16BE' },
];

const NAMES_SHOWN = 3;
const BEYOND_ASCII = /\P{ASCII}/u;

/** What one encoding makes of a file. */
export interface EncodingReading {
  readonly label: string;
  readonly name: string;
  readonly text: string;
  /** A few of its names: enough to tell it from the other readings. They are users' text. */
  readonly sample: string;
}

/** A file's text if it is Unicode, or else every different way to read it, or why there is none. */
export type FileContent = { text: string } | { readings: EncodingReading[] } | { problem: Problem };

/** The readings that are usual in `languages` come first. */
export function readingsOf(bytes: Uint8Array, languages: readonly string[]): FileContent {
  const unicode = decode(bytes);
  if (unicode !== undefined && isText(unicode)) return { text: unicode };

  const hasZeros = bytes.includes(0);
  const usual = languages.flatMap((tag) => ENCODINGS.filter((one) => one.languages.test(tag)));
  const decoded = (hasZeros ? UTF_16 : [...new Set([...usual, ...ENCODINGS])]).flatMap(
    ({ label, name }) => {
      const text = decode(bytes, label);
      // Almost any bytes are UTF-16 of some sort, but only a deck's have a card's row in them.
      return text === undefined || (hasZeros && !hasRow(text)) ? [] : [{ label, name, text }];
    },
  );
  const different = decoded.filter(
    ({ text }, index) => isText(text) && decoded.findIndex((one) => one.text === text) === index,
  );
  const names = different.map(({ text }) => namesIn(text));
  const readings = different.map((one, index) => ({ ...one, sample: sampleOf(names, index) }));
  if (readings.length > 0) return { readings };
  return { problem: { code: getBOMEncoding(bytes) ? 'damaged-text' : 'not-text' } };
}

function hasRow(text: string): boolean {
  return splitLines(text).some(isLetteredRow);
}

/** What the encoding decides: the names and title beyond ASCII, or else any line that is. */
function namesIn(text: string): string[] {
  const raws = splitLines(text);
  const names = Array.from(linesOf(raws), (line) => line.field?.value ?? line.text);
  const telling = [names, raws].map((lines) => lines.filter((line) => BEYOND_ASCII.test(line)));
  return telling.find((lines) => lines.length > 0) ?? names;
}

/** The first names of one reading, and the first in which it differs from each of the others. */
function sampleOf(all: readonly (readonly string[])[], index: number): string {
  const own = all[index] ?? [];
  const differences = all.map((other) => own.findIndex((name, i) => name !== other[i]));
  return own
    .filter((_, i) => i < NAMES_SHOWN || differences.includes(i))
    .map((name) => excerpt(name.trim()))
    .join(' · ');
}
