import { create } from 'fontkit';
import type { Face } from './fonts.js';

/** Takes the place of a character that no font has. It is drawn as a question mark in a box. */
const STAND_IN = '\ufffd';

const STAND_IN_WIDTH = 0.8;

/** Far more than any place on a page holds. The rest of a text is not even measured. */
const LONGEST_TEXT = 600;

export interface Style {
  /** The height of the em square, in millimetres. */
  readonly size: number;
  readonly bold?: boolean;
  readonly colour?: string;
}

/** Writes single lines, each character in the first face that has it. */
export interface Lettering {
  /** The text as it can be printed, and the characters that became stand-ins. */
  spell(text: string): { text: string; missing: string[] };
  /** These two take text whose missing characters have been replaced. `y` is the baseline. */
  widthOf(text: string, style: Style): number;
  draw(text: string, x: number, y: number, style: Style): void;
}

const segmenter = new Intl.Segmenter();

/** What a reader takes for single characters: an emoji with its modifiers is one. */
export function charactersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function letteringFor(doc: PDFKit.PDFDocument, faces: readonly Face[]): Lettering {
  const fonts = faces.map((face, index) => {
    doc.registerFont(`regular ${index}`, face.regular);
    doc.registerFont(`bold ${index}`, face.bold ?? face.regular);
    const font = create(face.regular);
    return new Set(
      'characterSet' in font
        ? font.characterSet.filter((point) => font.hasGlyphForCodePoint(point))
        : [],
    );
  });
  const faceOf = (char: string): number =>
    /[\p{Cc}\ufffd]/u.test(char)
      ? -1
      : fonts.findIndex((font) => font.has(char.codePointAt(0) ?? 0));
  const isKnown = (text: string): boolean => Array.from(text).every((char) => faceOf(char) >= 0);

  const runsOf = (text: string): { face: number; text: string }[] => {
    const runs: { face: number; text: string }[] = [];
    for (const char of text) {
      const [face, last] = [faceOf(char), runs.at(-1)];
      if (face >= 0 && last?.face === face) last.text += char;
      else runs.push({ face, text: char });
    }
    return runs;
  };
  const use = (face: number, { size, bold }: Style): PDFKit.PDFDocument =>
    doc.font(`${bold ? 'bold' : 'regular'} ${face}`).fontSize(size);
  const widthOfRun = (face: number, text: string, style: Style): number =>
    face < 0 ? STAND_IN_WIDTH * style.size : use(face, style).widthOfString(text);

  const drawRun = (face: number, text: string, x: number, y: number, style: Style): void => {
    const { size, bold = false, colour = '#000' } = style;
    doc.fillColor(colour);
    if (face < 0) {
      doc.roundedRect(x + 0.07 * size, y - 0.78 * size, 0.66 * size, 0.88 * size, 0.1 * size);
      doc.lineWidth(0.06 * size).stroke(colour);
      const small = { size: 0.75 * size, bold: true, colour };
      const left = x + (STAND_IN_WIDTH * size - widthOfRun(0, '?', small)) / 2;
      drawRun(0, '?', left, y - 0.08 * size, small);
      return;
    }
    const stroke = bold && !faces[face]?.bold;
    if (stroke) doc.lineWidth(0.024 * size).strokeColor(colour);
    use(face, style).text(text, x, y, {
      lineBreak: false,
      baseline: 'alphabetic',
      fill: true,
      stroke,
    });
  };

  return {
    spell(text) {
      const missing = new Set<string>();
      const tidy = text
        .slice(0, LONGEST_TEXT)
        .replace(/[^\S\u00a0\u202f\ufeff]+/g, ' ')
        .trim();
      const spelt = charactersOf(tidy).map((character) => {
        const visible = character.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
        // The later forms are the same character by other code points: half-width kana, say.
        const forms = [
          visible.normalize('NFC'),
          visible.replace('\u202f', '\u00a0').replace('～', '〜'),
          visible.normalize('NFKC'),
        ];
        const form = forms.find(isKnown);
        if (form === undefined) missing.add(character);
        return form ?? STAND_IN;
      });
      return {
        text: spelt.join('') + (text.length > LONGEST_TEXT ? '…' : ''),
        missing: [...missing],
      };
    },
    widthOf: (text, style) =>
      runsOf(text).reduce((sum, run) => sum + widthOfRun(run.face, run.text, style), 0),
    draw(text, x, y, style) {
      for (const run of runsOf(text)) {
        drawRun(run.face, run.text, x, y, style);
        x += widthOfRun(run.face, run.text, style);
      }
    },
  };
}
