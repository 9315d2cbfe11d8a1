// Draws a deck on one sheet, to look at all its cards together:
//   npx vite-node scripts/deck-sheet.ts src/cards/decks/classic.txt > sheet.svg
// With `journey` in the place of a file, it draws a chapter a row, each followed by its race.
import { readFileSync } from 'node:fs';
import { FILLS, INK, PAPER } from '../src/art/palette.js';
import { parseDeckFile } from '../src/cards/deck-file.js';
import { CHAPTER_NAMES, chapterCards } from '../src/cards/journey.js';
import { COVERED, faceSpotsOf, type Face } from '../src/rules/face.js';
import { sizeOf, type Pattern } from '../src/rules/pattern.js';

interface Drawn {
  readonly name: string | null;
  readonly pattern: Pattern;
  readonly level: string | null;
  readonly face?: Face;
}

const isJourney = process.argv[2] === 'journey';
const [CELL, WIDTH, HEIGHT, COLUMNS] = [26, 156, 172, isJourney ? 16 : 10];

function drawCard({ name, pattern, level, face = pattern }: Drawn, index: number): string {
  const { width, height } = sizeOf(pattern);
  const middle = ((index % COLUMNS) + 0.5) * WIDTH;
  const top = Math.floor(index / COLUMNS) * HEIGHT;
  const cells = faceSpotsOf(face).map(({ x, y, colour }) => {
    const at = `x="${middle + (x - width / 2) * CELL}" y="${top + (y + 3 - height / 2) * CELL}"`;
    const fill = colour === COVERED ? 'lightgrey' : FILLS[colour];
    return `<rect ${at} width="${CELL}" height="${CELL}" fill="${fill}" stroke="${INK}"/>`;
  });
  const label = `${name ?? index + 1} (${level ?? 'unbuildable'})`;
  const text = label.replace(/[<&]/g, (char) => `&#${char.charCodeAt(0)};`);
  return `${cells.join('')}<text x="${middle}" y="${top + HEIGHT - 12}">${text}</text>`;
}

const cards: readonly Drawn[] = isJourney
  ? (await Promise.all(CHAPTER_NAMES.map(chapterCards))).flatMap((c) => [...c.cards, ...c.race])
  : parseDeckFile(readFileSync(process.argv[2] ?? 0, 'utf8')).cards;
const size = `width="${COLUMNS * WIDTH}" height="${Math.ceil(cards.length / COLUMNS) * HEIGHT}"`;
console.log(`<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="${PAPER}"/>
<g font-family="sans-serif" font-size="13" text-anchor="middle">
${cards.map(drawCard).join('\n')}
</g></svg>`);
