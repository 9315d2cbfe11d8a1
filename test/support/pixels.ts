import type { Page } from '@playwright/test';

/** Each cell as it is really painted, shrunk to 24 × 24 pixels of red, green and blue. */
export async function pixelsOf(page: Page, cells: string[], filter = 'none') {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const boxes = await Promise.all(
    cells.map((cell) => page.locator(`[data-cell="${cell}"]`).boundingBox()),
  );
  const picture = (await page.screenshot({ scale: 'css' })).toString('base64');
  return page.evaluate(
    async ({ picture, boxes, filter }) => {
      const bytes = Uint8Array.from(atob(picture), (char) => char.charCodeAt(0));
      const screen = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(24, 24).getContext('2d', { willReadFrequently: true });
      context.filter = filter;
      return boxes.map(({ x, y, width, height }) => {
        context.drawImage(screen, x, y, width, height, 0, 0, 24, 24);
        const { data } = context.getImageData(0, 0, 24, 24);
        return Array.from({ length: 24 * 24 }, (_, i) => [...data.slice(4 * i, 4 * i + 3)]);
      });
    },
    { picture, boxes, filter },
  );
}
