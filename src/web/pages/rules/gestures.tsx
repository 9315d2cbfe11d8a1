import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import type { Point } from '../../play/cloth/point.js';
import { FILMS, MarkAt, tapAt } from '../../play/coach/films.js';
import { GesturePicture, SLOTS, type Moment } from '../../play/coach/gesture-picture.js';
import { Arrow, Swing, Wait } from '../../ui/pictures/finger.js';
import { Figure, Section } from './figure.js';

const dragging = (layout: string, from: Point, to: Point): Moment => ({
  layout,
  finger: to,
  marks: <Arrow from={from} to={to} />,
});

const pressing = (layout: string, at: Point, more?: JSX.Element): Moment => ({
  layout,
  finger: at,
  marks: [tapAt(at), more && <MarkAt at={at}>{more}</MarkAt>],
});

const GESTURES = [
  [
    msg`Drag a Kumi from the tray to the cloth.`,
    { ...dragging('M:b1-c1', SLOTS.M, { x: 200, y: 60 }), tray: ['C', 'Y'] },
  ],
  [
    msg`Hold it still on the line between two squares, and it turns to cover them.`,
    FILMS.hold.still,
  ],
  [
    msg`Tap a Kumi to turn it around the half that you tapped.`,
    pressing('C:b1-c1', { x: 150, y: 50 }, <Swing />),
  ],
  [
    msg`Quicker: tap a Kumi in the tray, then swipe across two squares for each Kumi.`,
    FILMS.strokes.still,
  ],
  [
    msg`After a swipe, the next Kumi is in your hand. Tap an empty square to put it back.`,
    FILMS.next.still,
  ],
  [
    msg`Press and hold a stack to take the Kumi underneath.`,
    pressing('C:a2-b2 Y:b1-b2', { x: 150, y: 150 }, <Wait />),
  ],
  [
    msg`Drag an empty square to slide everything.`,
    dragging('M:a1-b1 C:b1-c1', { x: 50, y: 190 }, { x: 250, y: 190 }),
  ],
  [
    msg`Drag a Kumi off the cloth to put it back.`,
    { ...dragging('M:a1-b1', { x: 100, y: 50 }, SLOTS.M), tray: ['C', 'Y'] },
  ],
] as const;

export function Gestures(): JSX.Element {
  return (
    <Section heading={msg`Moving your Kumi`} wide>
      <div class="figures gestures">
        {GESTURES.map(([caption, moment]) => (
          <Figure key={caption.id} caption={say(caption)}>
            <GesturePicture {...moment} />
          </Figure>
        ))}
      </div>
      <p>{t`With a mouse, a right click or the wheel turns the Kumi that you are dragging. With a keyboard, press ? during a match to see the keys.`}</p>
    </Section>
  );
}
