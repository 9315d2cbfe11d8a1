import type { JSX } from 'preact';
import { tintsOf } from '../../../rules/colour.js';
import type { Halves } from '../../../rules/kumi.js';
import { parseLayout } from '../../../rules/layout.js';
import { Finger, Swing } from '../../ui/pictures/finger.js';
import { Glass } from '../../ui/pictures/layout.js';
import { Mix } from '../../ui/pictures/mix.js';
import type { Tip } from './lessons.js';

/** A tip for those who cannot read it. */
export function TipPicture({ tip }: { tip: Tip }): JSX.Element {
  if (tip.about === 'call') return <b aria-hidden="true">📣</b>;
  if (tip.about === 'mix') {
    return (
      <svg class="picture" viewBox="0 -25 300 150" aria-hidden="true">
        <Mix of={tintsOf(tip.colour) as Halves} />
      </svg>
    );
  }
  const [viewBox, layout] = drawingOf(tip);
  return (
    <svg class="picture" viewBox={viewBox} aria-hidden="true">
      <Glass layout={parseLayout(layout)} />
      {(tip.about === 'lay' || tip.about === 'turn') && (
        <g transform="translate(50 50)">
          {tip.about === 'turn' && <Swing />}
          <Finger />
        </g>
      )}
    </svg>
  );
}

function drawingOf(tip: Tip): [viewBox: string, layout: string] {
  return tip.about === 'six'
    ? ['0 -40 600 280', 'M:a1-b1 M:a2-b2 C:c1-d1 C:c2-d2 Y:e1-f1 Y:e2-f2']
    : ['-20 -10 240 200', 'M:a1-b1'];
}
