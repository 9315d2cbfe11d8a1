import type { JSX } from 'preact';
import type { Shortcut } from '../../data/shortcuts.js';
import { Arrow, Ripple, Swing, Wait } from '../../ui/pictures/finger.js';
import type { Point } from '../cloth/point.js';
import { SLOTS, type Moment } from './gesture-picture.js';

/** A gesture, moment by moment, and all in one picture. It is the same whatever the card. */
export interface Film {
  readonly moments: readonly Moment[];
  readonly still: Moment;
}

export function MarkAt({ at, children }: { at: Point; children: JSX.Element }): JSX.Element {
  return <g transform={`translate(${at.x} ${at.y})`}>{children}</g>;
}

export const tapAt = (at: Point): JSX.Element => (
  <MarkAt at={at}>
    <Ripple />
  </MarkAt>
);

/** Each moment is given as what differs from the one before. Its marks are its own. */
function unfold(first: Moment, ...changes: Partial<Moment>[]): Moment[] {
  let moment = first;
  return [first, ...changes.map((change) => (moment = { ...moment, marks: null, ...change }))];
}

const LINE = { x: 250, y: 100 };
const DOWN = { from: { x: 50, y: 30 }, to: { x: 50, y: 175 } };
const ACROSS = { from: { x: 125, y: 50 }, to: { x: 280, y: 50 } };
const EMPTY = { x: 250, y: 150 };

const waiting = (
  <MarkAt at={LINE}>
    <Wait />
  </MarkAt>
);

export const FILMS: Readonly<Record<Shortcut, Film>> = {
  hold: {
    moments: unfold(
      { layout: '', tray: ['M', 'C', 'Y'], finger: SLOTS.M, lifted: true },
      { tray: ['C', 'Y'], lifted: false, carried: 'lying' },
      { finger: LINE },
      { marks: waiting },
      { marks: waiting, carried: 'standing' },
      { lifted: true },
      {},
    ),
    still: {
      layout: 'M:c1-c2',
      tray: ['M', 'C', 'Y'],
      finger: LINE,
      marks: (
        <>
          <Arrow from={SLOTS.M} to={LINE} />
          <g transform={`translate(${LINE.x} ${LINE.y}) scale(0.8) rotate(180)`}>
            <Swing />
          </g>
          {waiting}
        </>
      ),
    },
  },
  strokes: {
    moments: unfold(
      { layout: '', tray: ['M', 'C', 'Y'], finger: SLOTS.M, lifted: true },
      { lifted: false, inHand: 'M', marks: tapAt(SLOTS.M) },
      { finger: DOWN.from, lifted: true },
      { finger: DOWN.to, lifted: false, marks: <Arrow {...DOWN} /> },
      { layout: 'M:a1-a2', tray: ['C', 'Y'], inHand: 'C', finger: ACROSS.from, lifted: true },
      { finger: ACROSS.to, lifted: false, marks: <Arrow {...ACROSS} /> },
      { layout: 'M:a1-a2 C:b1-c1', tray: ['Y'], inHand: 'Y', lifted: true },
      {},
    ),
    still: {
      layout: 'M:a1-a2 C:b1-c1',
      tray: ['Y'],
      inHand: 'Y',
      finger: ACROSS.to,
      marks: (
        <>
          {tapAt(SLOTS.M)}
          <Arrow {...DOWN} />
          <Arrow {...ACROSS} />
        </>
      ),
    },
  },
  next: {
    moments: unfold(
      { layout: 'M:a1-a2', tray: ['C', 'Y'], inHand: 'C', finger: ACROSS.from, lifted: true },
      { finger: ACROSS.to, lifted: false, marks: <Arrow {...ACROSS} /> },
      { layout: 'M:a1-a2 C:b1-c1', tray: ['Y'], inHand: 'Y', lifted: true },
      { finger: EMPTY },
      { lifted: false, marks: tapAt(EMPTY), inHand: undefined },
      { marks: tapAt(EMPTY) },
      { lifted: true },
    ),
    still: {
      layout: 'M:a1-a2',
      tray: ['C', 'Y'],
      inHand: 'C',
      finger: EMPTY,
      marks: (
        <>
          <Arrow {...ACROSS} />
          {tapAt(EMPTY)}
          <Arrow from={{ x: 215, y: 175 }} to={{ x: 175, y: 250 }} />
        </>
      ),
    },
  },
};
