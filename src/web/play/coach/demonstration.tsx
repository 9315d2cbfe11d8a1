import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CELL } from '../../../art/geometry.js';
import { formatCell } from '../../../rules/cell.js';
import { directionOf, kindOf, type Kumi } from '../../../rules/kumi.js';
import type { Point } from '../cloth/point.js';
import { KumiBody, KumiRim } from '../../ui/pictures/kumi.js';
import { Arrow, Finger, Ripple, Swing, Wait } from '../../ui/pictures/finger.js';
import './demonstration.css';

/**
 * A `lay` drags `kumi` from the tray to its cells, and a `stand` also holds it there until it turns.
 * A `pick` taps it in the tray, a `stroke` crosses its cells, and a `turn` taps the first of them.
 */
export interface Gesture {
  readonly gesture: 'lay' | 'stand' | 'pick' | 'stroke' | 'turn' | 'call';
  readonly kumi: Kumi;
}

/** Where a gesture begins and ends on the screen, in the units of the cloth's own picture. */
interface Route {
  readonly from: Point;
  readonly to: Point;
  /** Pixels to a unit. */
  readonly scale: number;
}

/** A hand over the table that makes the step's gesture. Without motion, it is a still picture. */
export function Demonstration({ step }: { step: Gesture }): JSX.Element {
  const picture = useRef<SVGSVGElement>(null);
  const [route, setRoute] = useState<Route>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      if (picture.current) setRoute(measure(step, picture.current.getBoundingClientRect()));
    });
    for (const part of document.querySelectorAll('.table-room, [data-cloth]')) {
      observer.observe(part);
    }
    return () => observer.disconnect();
  }, [step]);
  return (
    <svg ref={picture} class="picture demonstration" aria-hidden="true">
      {route && <Movement step={step} route={route} />}
    </svg>
  );
}

function Movement({ step, route }: { step: Gesture; route: Route }): JSX.Element {
  const { from, to, scale } = route;
  const { gesture, kumi } = step;
  const carries = gesture === 'lay' || gesture === 'stand';
  const drags = carries || gesture === 'stroke';
  const style = { '--from': `translate(${from.x - to.x}px, ${from.y - to.y}px)` };
  return (
    <g transform={`scale(${scale})`} data-gesture={gesture}>
      {drags && <Arrow from={from} to={to} />}
      <g transform={`translate(${to.x} ${to.y})`}>
        {gesture === 'turn' && (
          <g transform={`rotate(${90 * directionOf(kumi)})`}>
            <Swing />
          </g>
        )}
        {!drags && <Ripple />}
        <g class={drags ? 'dragging' : 'tapping'} style={style}>
          {carries && (
            <g class="cargo">
              <g transform={`translate(${-CELL / 2} 0)`}>
                <KumiBody tints={kumi.tints} />
                <KumiRim tints={kumi.tints} />
              </g>
            </g>
          )}
          <Finger />
        </g>
        {gesture === 'stand' && (
          <g class="wait">
            <Wait />
          </g>
        )}
      </g>
    </g>
  );
}

function measure({ gesture, kumi }: Gesture, origin: DOMRect): Route | undefined {
  const find = (selector: string): DOMRect | undefined =>
    document.querySelector(selector)?.getBoundingClientRect();
  const [first, second] = kumi.cells.map((cell) => find(`[data-cell="${formatCell(cell)}"]`));
  const [slot, call] = [find(`[data-kumi="${kindOf(kumi.tints)}"]`), find('.action')];
  if (!first?.width || !second || !call) return undefined;
  const scale = first.width / CELL;
  const between = (a: DOMRect, b = a): Point => ({
    x: ((a.left + b.right) / 2 - origin.x) / scale,
    y: ((a.top + b.bottom) / 2 - origin.y) / scale,
  });
  const route = (from: Point, to = from): Route => ({ from, to, scale });
  if (gesture === 'call') {
    // Beside the words, and high enough for the hand to stay on the screen.
    return route(between(new DOMRect(call.left + 0.8 * call.width, call.top + 14)));
  }
  if (gesture === 'turn') return route(between(first));
  if (gesture === 'stroke') return route(between(first), between(second));
  return slot && route(between(slot), gesture === 'pick' ? undefined : between(first, second));
}
