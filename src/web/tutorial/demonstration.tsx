import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CELL, kumiBox, KUMI_RADIUS } from '../../art/geometry.js';
import { FILLS } from '../../art/palette.js';
import { formatCell } from '../../rules/cell.js';
import { kindOf } from '../../rules/kumi.js';
import type { Point } from '../cloth/gestures.js';
import { KumiBody, KumiRim } from '../pictures/kumi.js';
import { Arrow, Finger, Ripple, Swing } from './finger.js';
import type { Step } from './steps.js';

/** Where a gesture begins and ends on the screen, in the units of the cloth's own picture. */
interface Route {
  readonly from: Point;
  readonly to: Point;
  /** Pixels to a unit. */
  readonly scale: number;
}

/** Over the cloth: where the step's Kumi is to go. */
export function Target({ step: { gesture, kumi } }: { step: Step }): JSX.Element | null {
  if (gesture === 'call') return null;
  const box = { ...kumiBox(kumi.cells, 1), rx: KUMI_RADIUS + 3 };
  return (
    <g class="lesson-target">
      <rect {...box} class="halo" fill={FILLS[kumi.tints[0]]} />
      <rect {...box} fill="none" />
    </g>
  );
}

/** A hand over the table that makes the step's gesture. Without motion, it is a still picture. */
export function Demonstration({ step }: { step: Step }): JSX.Element | null {
  const route = useRoute(step);
  if (!route) return null;
  const { from, to, scale } = route;
  const drags = step.gesture === 'lay' || step.gesture === 'try';
  const style = { '--from': `translate(${from.x - to.x}px, ${from.y - to.y}px)` };
  return (
    <svg class="picture demonstration" aria-hidden="true">
      <g transform={`scale(${scale})`}>
        {drags && <Arrow from={from} to={to} />}
        <g transform={`translate(${to.x} ${to.y})`}>
          {step.gesture === 'turn' && <Swing />}
          {!drags && <Ripple />}
          <g class={drags ? 'dragging' : 'tapping'} style={style}>
            {drags && (
              <g class="cargo" transform={`translate(${-CELL / 2} 0)`}>
                <KumiBody tints={step.kumi.tints} />
                <KumiRim tints={step.kumi.tints} />
              </g>
            )}
            <Finger />
          </g>
        </g>
      </g>
    </svg>
  );
}

function useRoute(step: Step): Route | undefined {
  const [route, setRoute] = useState<Route>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setRoute(measure(step)));
    for (const part of document.querySelectorAll('.table-room, [data-cloth]')) {
      observer.observe(part);
    }
    return () => observer.disconnect();
  }, [step]);
  return route;
}

function measure({ gesture, kumi }: Step): Route | undefined {
  const find = (selector: string): DOMRect | undefined =>
    document.querySelector(selector)?.getBoundingClientRect();
  const [first, second] = kumi.cells.map((cell) => find(`[data-cell="${formatCell(cell)}"]`));
  const [slot, call] = [find(`[data-kumi="${kindOf(kumi.tints)}"]`), find('.action')];
  if (!first?.width || !second || !call) return undefined;
  const scale = first.width / CELL;
  const between = (a: DOMRect, b = a): Point => ({
    x: (a.left + b.right) / 2 / scale,
    y: (a.top + b.bottom) / 2 / scale,
  });
  if (gesture === 'call') {
    // Beside the words, and high enough for the hand to stay on the screen.
    const to = { x: (call.left + 0.8 * call.width) / scale, y: (call.top + 14) / scale };
    return { from: to, to, scale };
  }
  const to = gesture === 'turn' ? between(first) : between(first, second);
  return { from: slot && gesture !== 'turn' ? between(slot) : to, to, scale };
}
