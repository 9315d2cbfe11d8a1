import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { CELL } from '../../../art/geometry.js';
import { posesOf, type Posed } from '../../../art/glass.js';
import { layersOf } from '../../../art/layers.js';
import { minus, sameCell, type Cell } from '../../../rules/cell.js';
import { directionOf, type Kumi } from '../../../rules/kumi.js';
import { prefersStillness } from '../../platform/motion.js';
import { KumiGlass } from './kumi.js';

/** A Kumi with an `id` keeps its element, and so glides from place to place. */
type Drawn = Kumi & { readonly id?: number };

interface GlassProps {
  layout: readonly Drawn[];
  /** A class for some of the Kumi, by `id`. */
  classOf?: (id: number) => string | undefined;
  /**
   * For a cloth in play: Kumi settle as they come, and lie in the order laid, so that the one seen
   * on top is the one that a finger takes. Otherwise they lie as flat as they can (J3).
   */
  live?: boolean;
}

/** A layout as coloured glass, with its overlaps painted from the rules. */
export function Glass({ layout, classOf, live = false }: GlassProps): JSX.Element {
  const layers = live ? [] : layersOf(layout);
  const pieces = layout
    .map((kumi, i) => ({ id: i, ...kumi, layer: layers[i] ?? 0 }))
    .sort((a, b) => a.layer - b.layer);
  return (
    <g>
      {posesOf(pieces).map((pose, i) => {
        const kumi = pieces[i] as Required<Drawn>;
        return <Placed key={kumi.id} {...{ kumi, pose, live }} class={classOf?.(kumi.id)} />;
      })}
    </g>
  );
}

function Placed(props: { kumi: Kumi; pose: Posed; live: boolean; class?: string }): JSX.Element {
  const { kumi, pose, live } = props;
  const element = useRef<SVGGElement>(null);
  const last = useRef<Kumi | null>(null);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = kumi;
    const frames = before ? travel(before, kumi, pose.origin) : live && settling(pose);
    if (!frames || prefersStillness()) return;
    element.current?.animate({ transform: frames }, { duration: 150, easing: 'ease-out' });
  }, [JSON.stringify(kumi.cells)]);
  const { tints, upright, height, over } = pose;
  const glass = useMemo(
    () => <KumiGlass {...{ tints, upright, height, over }} />,
    [JSON.stringify([tints, upright, height, over])],
  );
  return (
    <g ref={element} class="placed" style={{ transform: toCentre(pose.origin) }}>
      <g class={props.class}>{glass}</g>
    </g>
  );
}

function by({ x, y }: Cell): string {
  return `translate(${x * CELL}px,${y * CELL}px)`;
}

function toCentre({ x, y }: Cell): string {
  return by({ x: x + 0.5, y: y + 0.5 });
}

/** It comes down from the height at which it was carried, and gives a little as it lands. */
function settling({ origin, upright }: Posed): string[] {
  const middle = upright ? { x: 0, y: 0.5 } : { x: 0.5, y: 0 };
  const back = by({ x: -middle.x, y: -middle.y });
  return [1.1, 0.98, 1].map((size) => `${toCentre(origin)} ${by(middle)} scale(${size}) ${back}`);
}

/** From where a Kumi lay to where it lies, turning the short way about the half that stays. */
function travel(from: Kumi, to: Kumi, origin: Cell): string[] {
  const pivot = sameCell(from.cells[1], to.cells[1]) ? 1 : 0;
  const turns = ((directionOf(to) - directionOf(from) + 5) % 4) - 1;
  const frame = (at: Kumi, angle: number): string =>
    `${toCentre(at.cells[pivot])} rotate(${angle}deg) ${by(minus(origin, to.cells[pivot]))}`;
  return [frame(from, -90 * turns), frame(to, 0)];
}
