import { describe, expect, test } from 'vitest';
import { rotate } from '../../../rules/cell.js';
import { arrange, hasRoomFor, type Area, type PlaceArea } from './arrangement.js';

const SCREENS = [
  { width: 1024, height: 768, cells: [65, 61, 54] },
  { width: 768, height: 1024, cells: [65, 61, 54] },
  { width: 1180, height: 820, cells: [75, 66, 58] },
  { width: 1366, height: 768, cells: [88, 61, 61] },
  { width: 1920, height: 1080, cells: [124, 87, 87] },
];

/** A rectangle of an area, given as its player sees it from its centre, on the screen. */
function onScreen(area: Area, left: number, top: number, right: number, bottom: number) {
  const [a, b] = [
    rotate({ x: left, y: top }, area.turns),
    rotate({ x: right, y: bottom }, area.turns),
  ];
  const span = (axis: 'x' | 'y') =>
    [area[axis] + a[axis], area[axis] + b[axis]].sort((p, q) => p - q);
  return [span('x'), span('y')];
}

const whole = (area: Area) =>
  onScreen(area, -area.width / 2, -area.height / 2, area.width / 2, area.height / 2);

/** The part with the cloth, and the column beside it. */
function partsOf(place: PlaceArea) {
  const [x, y] = [((place.mirrored ? -1 : 1) * place.width) / 2, place.height / 2];
  const seam = -x + Math.sign(x) * place.cloth;
  return [onScreen(place, -x, -y, seam, y), onScreen(place, seam, place.notch - y, x, y)];
}

const overlap = (a: number[][], b: number[][]) =>
  a.every(([from, to], axis) => from < b[axis][1] - 0.01 && b[axis][0] < to - 0.01);

describe.each(SCREENS)('$width × $height', ({ cells, ...screen }) => {
  const turns = screen.height > screen.width ? 3 : 0;

  test.each([2, 3, 4])('%i people get large cells', (people) => {
    const { places } = arrange(screen, Array(people).fill(false), turns);
    expect(hasRoomFor(screen, people)).toBe(true);
    for (const { cloth } of places) expect(cloth / 6).toBeGreaterThanOrEqual(cells[people - 2]);
  });

  test.each([2, 3, 4])('%i people face the middle, and nothing overlaps', (people) => {
    for (const ownCard of [false, true]) {
      const { hub, places } = arrange(screen, Array(people).fill(ownCard), turns);
      const parts = [whole(hub), ...places.flatMap(partsOf)];
      for (const [i, part] of parts.entries()) {
        expect(Math.max(...part[0].map(Math.abs))).toBeLessThan(screen.width / 2);
        expect(Math.max(...part[1].map(Math.abs))).toBeLessThan(screen.height / 2);
        expect(parts.slice(0, i).filter((other) => overlap(part, other))).toEqual([]);
      }
      for (const place of places) expect(rotate(place, -place.turns).y).toBeGreaterThan(0);
    }
  });
});

test('a phone has no room, and a small tablet none for four', () => {
  expect(hasRoomFor({ width: 430, height: 932 }, 2)).toBe(false);
  const small = { width: 960, height: 560 };
  expect([2, 3, 4].map((people) => hasRoomFor(small, people))).toEqual([true, true, false]);
});
