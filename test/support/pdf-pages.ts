import { PDFiumLibrary } from '@hyzyla/pdfium';

const MM_PER_POINT = 25.4 / 72;

// PDFium is Chrome's PDF engine, built for WebAssembly.
const library = await PDFiumLibrary.init();

/** The pages of a PDF. Every length is in millimetres, from the top left. */
export async function pagesOf(bytes) {
  const doc = await library.loadDocument(bytes);
  return Array.from({ length: doc.getPageCount() }, (_, index) => {
    const page = doc.getPage(index);
    const { originalWidth, originalHeight } = page.getOriginalSize();
    const [width, height] = [originalWidth * MM_PER_POINT, originalHeight * MM_PER_POINT];
    const render = (dotsPerMm = 4) => pictureOf(doc.getPage(index), width, height, dotsPerMm);
    return { width, height, text: page.getText().replace(/\s+/g, ' '), render };
  });
}

async function pictureOf(page, width, height, dotsPerMm) {
  const size = { width: Math.round(width * dotsPerMm), height: Math.round(height * dotsPerMm) };
  const { data } = await page.render({ ...size, render: 'bitmap' });
  const [stepX, stepY] = [width / size.width, height / size.height];
  const dot = (x, y) => {
    const i = 4 * (y * size.width + x);
    return [data[i], data[i + 1], data[i + 2]];
  };
  return {
    /** The red, green and blue at a point. */
    at: (x, y) => dot(Math.floor(x / stepX), Math.floor(y / stepY)),
    /** The box round the dots of an area that pass a test, or `undefined` if none does. */
    boundsOf(passes, area = {}) {
      const { left = 0, top = 0, right = width, bottom = height } = area;
      let [x0, y0, x1, y1] = [Infinity, Infinity, -1, -1];
      const [from, to] = [Math.round(left / stepX), Math.round(right / stepX)];
      for (let y = Math.round(top / stepY); y < Math.round(bottom / stepY); y++) {
        // Only the first and the last dot of a row matter.
        let [first, last] = [from, to - 1];
        while (first < to && !passes(dot(first, y))) first++;
        if (first >= to) continue;
        while (!passes(dot(last, y))) last--;
        [x0, x1] = [Math.min(x0, first), Math.max(x1, last + 1)];
        [y0, y1] = [Math.min(y0, y), y + 1];
      }
      if (x1 < 0) return undefined;
      const box = { left: x0 * stepX, top: y0 * stepY, right: x1 * stepX, bottom: y1 * stepY };
      return { ...box, width: box.right - box.left, height: box.bottom - box.top };
    },
  };
}
