import type { Page } from '@playwright/test';
import { parseCell } from '../../src/rules/cell.js';
import { directionOf, kindOf, packOf } from '../../src/rules/kumi.js';
import { parseLayout } from '../../src/rules/layout.js';

const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

/** Lays a classic layout by keys alone. Gives how many it pressed. */
export async function buildByKeys(page: Page, layout: string) {
  let at = parseCell(await page.locator('[data-cell][tabindex="0"]').getAttribute('data-cell'));
  const keys = parseLayout(layout).flatMap((kumi) => {
    const [dx, dy] = [kumi.cells[0].x - at.x, kumi.cells[0].y - at.y];
    at = kumi.cells[0];
    return [
      String(packOf('classic').map(kindOf).indexOf(kindOf(kumi.tints)) + 1),
      ...Array(Math.abs(dx)).fill(ARROWS[dx > 0 ? 0 : 2]),
      ...Array(Math.abs(dy)).fill(ARROWS[dy > 0 ? 1 : 3]),
      `Shift+${ARROWS[directionOf(kumi)]}`,
    ];
  });
  for (const key of keys) await page.keyboard.press(key);
  return keys.length;
}
