import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { parseLayout } from '../../../rules/layout.js';
import { say } from '../../platform/i18n.js';
import type { Point } from '../../play/cloth/point.js';
import { Glass, Stitches } from '../../ui/pictures/layout.js';
import { Arrow, Finger, Ripple, Swing } from '../../ui/pictures/finger.js';
import { Figure, Section } from './figure.js';

const GESTURE_CAPTIONS = {
  heading: msg`Moving your Kumi`,
  drag: msg`Drag a Kumi from the tray to the cloth.`,
  turn: msg`Tap a Kumi to turn it around the half that you tapped.`,
  stroke: msg`Quicker: tap a Kumi in the tray, then swipe across two squares.`,
  lower: msg`Press and hold a stack to take the Kumi underneath.`,
  slide: msg`Drag an empty square to slide everything.`,
  remove: msg`Drag a Kumi off the cloth to put it back.`,
};

/** On the cloth's top left corner, 100 units to a cell. Without `from`, the finger stays `at`. */
const GESTURES = [
  { name: 'drag', layout: 'M:b1-c1', from: { x: 90, y: 275 }, at: { x: 200, y: 60 } },
  { name: 'turn', layout: 'C:b1-c1', at: { x: 150, y: 50 } },
  { name: 'stroke', layout: 'Y:b2-c2', from: { x: 130, y: 150 }, at: { x: 270, y: 150 } },
  { name: 'lower', layout: 'C:a2-b2 Y:b1-b2', at: { x: 150, y: 150 } },
  { name: 'slide', layout: 'M:a1-b1 C:b1-c1', from: { x: 50, y: 190 }, at: { x: 250, y: 190 } },
  { name: 'remove', layout: 'M:a1-b1', from: { x: 100, y: 50 }, at: { x: 130, y: 255 } },
] as const;

export function Gestures(): JSX.Element {
  return (
    <Section heading={msg`Moving your Kumi`} wide>
      <div class="figures gestures">
        {GESTURES.map((picture) => (
          <Figure key={picture.name} caption={say(GESTURE_CAPTIONS[picture.name])}>
            <Gesture {...picture} />
          </Figure>
        ))}
      </div>
      <p>{t`With a mouse, a right click or the wheel turns the Kumi that you are dragging. With a keyboard, press ? during a match to see the keys.`}</p>
    </Section>
  );
}

function Gesture(props: { name: string; layout: string; at: Point; from?: Point }): JSX.Element {
  const { name, layout, at, from } = props;
  return (
    <svg class="picture on-cloth" viewBox="-15 -15 400 340" aria-hidden="true">
      <Stitches />
      {(name === 'drag' || name === 'remove') && (
        <g class="off-cloth">
          <rect x="-15" y="210" width="400" height="115" />
          <rect x="15" y="232" width="160" height="76" rx="14" />
        </g>
      )}
      <Glass layout={parseLayout(layout)} />
      {from && <Arrow from={from} to={at} />}
      <g transform={`translate(${at.x} ${at.y})`}>
        {name === 'turn' && <Swing />}
        {!from && <Ripple />}
        <Finger />
      </g>
    </svg>
  );
}
