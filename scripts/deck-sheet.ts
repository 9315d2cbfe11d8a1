// Draws a deck on one sheet, to look at all its cards together:
//   npx vite-node scripts/deck-sheet.ts src/cards/decks/classic.txt > sheet.svg
import { readFileSync } from 'node:fs';
import { FILLS, INK, PAPER } from '../src/art/palette.js';
import { parseDeckFile, type DeckFile } from '../src/cards/deck-file.js';
import { sizeOf, spotsOf } from '../src/rules/pattern.js';

const [CELL, WIDTH, HEIGHT, COLUMNS] = [26, 156, 172, 10];

function drawCard({ name, pattern, level }: DeckFile['cards'][number], index: number): string {
  const { width, height } = sizeOf(pattern);
  const middle = ((index % COLUMNS) + 0.5) * WIDTH;
  const top = Math.floor(index / COLUMNS) * HEIGHT;
  const cells = spotsOf(pattern).map(({ x, y, colour }) => {
    const at = `x="${middle + (x - width / 2) * CELL}" y="${top + (y + 3 - height / 2) * CELL}"`;
    return `<rect ${at} width="${CELL}" height="${CELL}" fill="${FILLS[colour]}" stroke="${INK}"/>`;
  });
  const label = `${name ?? index + 1} (${level ?? 'unbuildable'})`;
  const text = label.replace(/[<&]/g, (char) => `&#${char.charCodeAt(0)};`);
  return `${cells.join('')}<text x="${middle}" y="${top + HEIGHT - 12}">${text}</text>`;
}

const { cards } = parseDeckFile(readFileSync(process.argv[2] ?? 0));
const size = `width="${COLUMNS * WIDTH}" height="${Math.ceil(cards.length / COLUMNS) * HEIGHT}"`;
console.log(`<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="${PAPER}"/>
<g font-family="sans-serif" font-size="13" text-anchor="middle">
${cards.map(drawCard).join('\n')}
</g></svg>`);
