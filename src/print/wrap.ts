import { LineBreaker } from 'linebreak';
import { charactersOf } from './lettering.js';

/** Japanese may end a line almost anywhere, but a child reads it better in whole phrases. */
export function phrasesOf(text: string): string[] {
  return text.match(/.*?[、。！？](?![、。！？」』）])|.+/gsu) ?? [''];
}

/** The pieces between the places where Unicode lets a line end. */
export function wordsOf(text: string): string[] {
  const breaker = new LineBreaker(text);
  const ends: number[] = [];
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) ends.push(next.position);
  return ends.map((end, i) => text.slice(ends[i - 1] ?? 0, end));
}

/** Fills at most `most` lines with pieces, and splits a piece only if it is longer than a line. */
export function wrap(
  pieces: readonly string[],
  fits: (line: string) => boolean,
  most: number,
): string[] {
  const lines: string[] = [];
  let line = '';
  const split = (by: (text: string) => string[]) => (piece: string) =>
    fits(piece) ? [piece] : by(piece);
  for (const piece of pieces.flatMap(split(wordsOf)).flatMap(split(charactersOf))) {
    if (line === '' || fits(line + piece)) line += piece;
    else {
      if (lines.push(line.trimEnd()) >= most) return lines;
      line = piece;
    }
  }
  return [...lines, line.trimEnd()];
}
