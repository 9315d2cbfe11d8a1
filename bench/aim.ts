// Simulated fingers that drag a Kumi from the tray, through the page's own gestures.
import { signal } from '@preact/signals';
import { seededRandom, type Random } from '../src/cards/random.js';
import { normal } from '../src/match/bot.js';
import { CLOTH_SIZE, plus, sameCell } from '../src/rules/cell.js';
import { dragFromTray, tapTray } from '../src/web/play/cloth/gestures.js';
import { Hand } from '../src/web/play/cloth/hand.js';
import { cellsFrom } from '../src/web/play/cloth/pieces.js';
import type { Point } from '../src/web/play/cloth/point.js';

/** A cell is 48 px on a 360 × 640 screen. This takes 160 px to the inch, so a small phone. */
const CELL_MM = (48 * 25.4) / 160;
const FRAME = 1000 / 60;
/** The normal error of each place that the screen reports. */
const TREMOR_MM = 0.1;

export interface Finger {
  /** The normal error of its aim, each way. It never corrects it. */
  readonly missMm: number;
  /** The least and the most milliseconds that it takes to get there. */
  readonly reach: readonly [number, number];
  /** The same for how long it stays before it lifts. */
  readonly stay: readonly [number, number];
  /** It leaves a Kumi flat in the tray, and waits for it to stand. Otherwise it taps it upright. */
  readonly waitsForTurn: boolean;
}

export const WATCHING: Finger = {
  missMm: 1,
  reach: [500, 1500],
  stay: [500, 900],
  waitsForTurn: true,
};
export const HASTY: Finger = { missMm: 2, reach: [300, 700], stay: [0, 120], waitsForTurn: false };

/** Moves a clock that has taken the place of `setTimeout` and `requestAnimationFrame`. */
export type Pass = (ms: number) => void;

/** The share of Kumi that land as meant. Every call meets the same targets and errors. */
export function shareLanded(finger: Finger, standing: boolean, pass: Pass, tries = 2000): number {
  let landed = 0;
  for (let i = 0; i < tries; i++) {
    if (landsAsMeant(finger, Number(standing), seededRandom(`finger ${i}`), pass)) landed++;
  }
  return landed / tries;
}

function landsAsMeant(finger: Finger, turns: number, random: Random, pass: Pass): boolean {
  const within = ([least, most]: readonly [number, number]): number =>
    least + random() * (most - least);
  const error = (mm: number): Point => ({
    x: (normal(random) * mm) / CELL_MM,
    y: (normal(random) * mm) / CELL_MM,
  });
  const line = (length: number): number => Math.floor(random() * (CLOTH_SIZE + 1 - length));
  const meant = cellsFrom({ x: line(2 - turns), y: line(1 + turns) }, turns);
  const middle = { x: (meant[0].x + meant[1].x) / 2, y: (meant[0].y + meant[1].y) / 2 };
  const from = { x: within([0, CLOTH_SIZE - 1]), y: CLOTH_SIZE + 0.5 };
  const to = plus(middle, error(finger.missMm));
  const [reach, stay] = [within(finger.reach), within(finger.stay)];

  const hand = new Hand('classic', [], signal(true));
  if (turns && !finger.waitsForTurn) for (let tap = 0; tap < 2; tap++) tapTray(hand, 0);
  const drag = dragFromTray(hand, 0, { x: 0.5, y: 0.5 });
  for (let time = 0; time < reach + stay; time += FRAME) {
    const part = smoothReach(Math.min(1, (time + FRAME) / reach));
    const place = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    drag.move(plus(place, error(TREMOR_MM)));
    pass(FRAME);
  }
  drag.finish();
  const cells = hand.placed(0)?.cells ?? [];
  return meant.every((cell) => cells.some((other) => sameCell(cell, other)));
}

/** How far a hand has gone after a part of its time: Flash and Hogan's path of least jerk. */
function smoothReach(time: number): number {
  return time ** 3 * (10 - 15 * time + 6 * time ** 2);
}
