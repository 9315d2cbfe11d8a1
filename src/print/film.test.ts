import { describe, expect, test } from 'vitest';
import { greyOf, isColoured, isPainted, marksSeen, printed } from '../../test/support/pdf.js';
import { FILLS } from '../art/palette.js';
import { mix, TINTS, tintsOf } from '../rules/colour.js';
import { packOf, SET_NAMES } from '../rules/kumi.js';
import { FILM_INKS } from './film.js';

/** The hues, in degrees, that go by each colour's name. */
const HUES = {
  O: [20, 40],
  Y: [50, 66],
  G: [90, 150],
  C: [175, 200],
  V: [258, 290],
  M: [300, 340],
};

function hsvOf([r, g, b]) {
  const [max, range] = [Math.max(r, g, b), Math.max(r, g, b) - Math.min(r, g, b)];
  const sixth = max === r ? (g - b) / range : max === g ? 2 + (b - r) / range : 4 + (r - g) / range;
  return { hue: (60 * sixth + 360) % 360, saturation: range / max, value: max / 255 };
}

/** The first pack of a real PDF, and what light shows through any of its halves laid together. */
async function film(options) {
  const { pages } = await printed({ parts: ['packs'], packs: 1, ...options });
  const picture = await pages[0].render(8);
  const pack = picture.boundsOf(isColoured);
  const halves = packOf(options.set ?? 'classic').flatMap((tints, x) =>
    tints.map((tint, y) => ({ tint, x, y })),
  );
  const at = ({ x, y }, u, v) =>
    picture.at(pack.left + ((x + u) * pack.width) / 6, pack.top + ((y + v) * pack.height) / 2);
  const through = (tints, u, v) =>
    tints
      .map((tint) =>
        at(
          halves.find((half) => half.tint === tint),
          u,
          v,
        ),
      )
      .reduce((light, ink) => light.map((value, i) => (value * ink[i]) / 255));
  return { pack, halves, at, through };
}

const STACKS = [
  ...TINTS.map((tint) => [tint]),
  ...TINTS.flatMap((a, i) => TINTS.slice(i).map((b) => [a, b])),
];

describe.each(SET_NAMES)('the %s pack on film', async (set) => {
  const { halves, at, through } = await film({ set });

  test('J1: has the six Kumi of its set', () => {
    for (const half of halves)
      expect(at(half, 0.5, 0.64)).toSatisfy(isPainted(FILM_INKS[half.tint]));
  });

  test.each(STACKS.map((stack) => [stack]))(
    'R2-R4: the inks of %j multiply to their colour',
    (stack) => {
      const { hue, saturation, value } = hsvOf(through(stack, 0.5, 0.64));
      const [from, to] = HUES[mix(...stack)];
      expect(hue).toBeGreaterThan(from);
      expect(hue).toBeLessThan(to);
      expect(saturation).toBeGreaterThan(0.4);
      expect(value).toBeGreaterThan(0.7);
    },
  );

  test.each(STACKS.map((stack) => [stack]))('in grey, the marks of %j add up', (stack) => {
    expect(marksSeen((u, v) => greyOf(through(stack, u, v)))).toEqual(tintsOf(mix(...stack)));
  });

  test.each([
    ['M', 0.5, 0.5],
    ['C', 0.72, 0.5],
    ['Y', 0.22, 0.78],
  ])('in grey, %s on itself has a darker mark', (tint, u, v) => {
    expect(greyOf(through([tint], u, v)) - greyOf(through([tint, tint], u, v))).toBeGreaterThan(50);
  });
});

test('without marks the film is plain', async () => {
  const { through } = await film({ marks: false });
  for (const tint of TINTS) expect(marksSeen((u, v) => greyOf(through([tint], u, v)))).toEqual([]);
});

test.each([15, 22, 30])('Kumi and cloths share a cell of %i mm', async (cellSize) => {
  const { pack } = await film({ cellSize });
  // The black lines to cut along lie half inside the pack.
  expect(Math.abs(pack.width - 6 * cellSize)).toBeLessThan(0.5);
  expect(Math.abs(pack.height - 2 * cellSize)).toBeLessThan(0.5);
  const { pages } = await printed({ parts: ['cloths'], packs: 1, cellSize, marks: false });
  const cloth = (await pages[0].render(8)).boundsOf(isPainted(FILLS.V));
  expect(Math.abs(cloth.width - cellSize / 35 - 6 * cellSize)).toBeLessThan(0.3);
});

test('J2: a class gets 28 packs, each Kumi with the number of its pack', async () => {
  const { pages } = await printed({ parts: ['packs'], packs: 28 });
  const packs = [
    ...pages
      .map((page) => page.text)
      .join(' ')
      .matchAll(/Pack (\d+)((?: \d+){6})/g),
  ];
  expect(packs.map(([, number, kumi]) => number + kumi)).toEqual(
    Array.from({ length: 28 }, (_, i) =>
      Array(7)
        .fill(i + 1)
        .join(' '),
    ),
  );
  expect(pages).toHaveLength(7);
  for (const page of pages) expect(page.text).toContain('film made for your printer');
});
