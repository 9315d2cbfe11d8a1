import { batch, effect, untracked } from '@preact/signals';
import { isOnCloth, parseCell } from '../../../rules/cell.js';
import { joinCrowd } from './crowd.js';
import { flickSpotter } from './flicks.js';
import {
  dragFromCloth,
  dragFromTray,
  gripInTray,
  tapCell,
  tapTray,
  type Drag,
} from './gestures.js';
import type { Hand, Touched } from './hand.js';
import { clothOf, clothRuler, rulerOf, watchShifts, type Ruler } from './measure.js';
import { afterPause } from './pause.js';
import { piecesOn } from './pieces.js';
import { nearestCell, type Point } from './point.js';

/** A press that stays within this many pixels is a tap. Fingers wobble more than mice. */
const SLOP = { mouse: 5, other: 10 };
/**
 * A press this long lifts a Kumi that a drag would not: the lower of a stack, or one on which the
 * Kumi in hand would be laid. That takes longer, since a stroke may begin slowly.
 */
const HOLD = { stack: 350, stroke: 700 };
/** A press this long that never moved was a resting palm. */
const REST = 2_000;

/** A pointer that is down, and has not yet shown what it wants. */
interface Press {
  readonly down: PointerEvent;
  readonly start: Point;
  /** The tray Kumi under it. Without one, it is on the cloth. */
  readonly tray?: { readonly id: number; readonly along: Point };
  readonly touched: Touched | undefined;
  /** What a long press would be for, and what calls it off. */
  readonly hold?: keyof typeof HOLD;
  readonly callOff?: () => void;
  /** The Kumi that was in hand by itself. */
  readonly next?: number | undefined;
}

/**
 * Turns the pointers that come down inside `root` into gestures on its cloth and tray. The first
 * to move is the drag, so that a palm or a second finger is ignored. Gives a function that stops.
 */
export function attachPointers(root: HTMLElement, hand: Hand): () => void {
  const presses = new Map<number, Press>();
  /** `used` says that it has moved or turned something, and is not just a hold. */
  let active: { drag: Drag; press: Press; point: Point; used?: boolean } | undefined;
  // The cloth is measured as a pointer comes down, so that a move never makes the page lay out.
  let ruler: Ruler | undefined;
  const startsFlick = flickSpotter();
  let clickFollowsPointer = false;
  const crowd = joinCrowd();
  /** The pointer that came up last. Its loss of capture, which follows, cancels nothing. */
  let released: number | undefined;

  function forgetPresses(): void {
    for (const { callOff } of presses.values()) callOff?.();
    presses.clear();
  }

  function forgetPress(pointerId: number): void {
    presses.get(pointerId)?.callOff?.();
    presses.delete(pointerId);
    showPresses();
  }

  /** The latest press that is still down says which Kumi is touched. */
  function showPresses(): void {
    const latest = [...presses.values()].at(-1);
    batch(() => {
      hand.pressed.value = (latest ?? active) !== undefined;
      hand.touched.value = latest?.touched;
      if (latest) hand.pointer.value = latest.start;
    });
  }

  function begin(press: Press, long: boolean): void {
    const { tray, start } = press;
    batch(() => {
      forgetPresses();
      const drag = tray
        ? dragFromTray(hand, tray.id, tray.along)
        : dragFromCloth(hand, start, long);
      active = { drag, press, point: start };
      showPresses();
      draw();
    });
  }

  function draw(): void {
    active?.drag.move(active.point);
  }

  function end(): void {
    active = undefined;
    showPresses();
  }

  function cancel(): void {
    forgetPresses();
    end();
    hand.letGo();
  }

  /** Ends a hold that has led to no drag, as if it had never been. */
  function putDown({ next }: Press): void {
    batch(() => {
      end();
      hand.letGo();
      hand.next.value = next;
    });
  }

  function onDown(down: PointerEvent): void {
    crowd.flush();
    released = undefined;
    clickFollowsPointer = true;
    const target = down.target as Element;
    if (active?.used || down.button !== 0 || !hand.enabled.value) return;
    if (!target.closest('[data-cloth], [data-slot]')) return;
    // Whatever has lain still until now was a palm, even if it has lifted a Kumi.
    if (active) putDown(active.press);
    for (const { callOff } of presses.values()) callOff?.();
    ruler = clothRuler(root);
    const start = ruler(down);
    const slot = target.closest<HTMLElement>('[data-slot]');
    if (slot) {
      const tray = { id: Number(slot.dataset.slot), along: rulerOf(slot, root)(down) };
      const touched = { id: tray.id, grip: gripInTray(hand, tray.id, tray.along) };
      presses.set(down.pointerId, { down, start, tray, touched });
    } else if (isOnCloth(nearestCell(start))) {
      const stack = hand.held.value ? [] : piecesOn(hand.pieces.value, nearestCell(start));
      const covers = stack.length > 0 && hand.next.value !== undefined;
      const hold = stack.length > 1 ? 'stack' : covers ? 'stroke' : undefined;
      const callOff = hold && afterPause(HOLD[hold], () => begin(press, true));
      const press: Press = {
        down,
        start,
        touched: stack.at(-1),
        hold,
        callOff,
        next: hand.next.value,
      };
      presses.set(down.pointerId, press);
    } else return;
    crowd.take(down, showPresses);
    // Only a real pointer can be captured, and assistive technology may make up its own.
    if (down.isTrusted) clothOf(root).setPointerCapture(down.pointerId);
  }

  function onMove(event: PointerEvent): void {
    crowd.flush();
    const press = presses.get(event.pointerId);
    if (press && hasMoved(press.down, event)) {
      // On a busy phone the move may come before the hold's timer. A stroke has the benefit of that.
      begin(press, press.hold === 'stack' && event.timeStamp - press.down.timeStamp >= HOLD.stack);
    }
    if (active?.press.down.pointerId !== event.pointerId) return;
    ruler ??= clothRuler(root);
    active.point = ruler(event);
    active.used ||= hasMoved(active.press.down, event);
    draw();
    // A second mouse button, or a pen's barrel button, comes as a move.
    if (event.button === 2 && event.buttons & 2) hand.swivel();
  }

  function onUp(event: PointerEvent): void {
    released = event.pointerId;
    crowd.take(event, () => release(event));
  }

  function release(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    if (active?.press.down.pointerId === event.pointerId) {
      // It lands on its preview, however the page has shifted since the last move.
      const { drag, press: first, used } = active;
      if (used) {
        end();
        drag.finish();
        return;
      }
      putDown(first);
      // A hold's timer can fire inside a tap: a quick one on a busy phone, or a child's slow one.
      const longestTap = first.hold === 'stack' ? HOLD.stack : REST;
      const isTap = event.timeStamp - first.down.timeStamp < longestTap;
      if (isTap) tapCell(hand, nearestCell(first.start));
    } else if (press) {
      forgetPress(event.pointerId);
      if (press.tray) tapTray(hand, press.tray.id);
      else if (hand.held.value || event.timeStamp - press.down.timeStamp < REST) {
        tapCell(hand, nearestCell(press.start));
      }
    } else if (!active && !(event.target as Element).closest('[data-cloth], [data-slot]')) {
      // A tap outside cancels a selection. A pointer that the cloth has captured is never outside.
      hand.letGo();
    }
  }

  function onCancel({ pointerId }: PointerEvent): void {
    crowd.flush();
    forgetPress(pointerId);
    if (active?.press.down.pointerId === pointerId) cancel();
  }

  /** A click that no pointer led to is a key's or a screen reader's, and counts as a tap. */
  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    const byPointer = clickFollowsPointer && event.detail > 0;
    clickFollowsPointer = false;
    if (active || byPointer || !hand.enabled.value) return;
    const slot = target.closest<HTMLElement>('[data-slot]')?.dataset.slot;
    const cell = parseCell(target.closest<HTMLElement>('[data-cell]')?.dataset.cell ?? '');
    if (slot) tapTray(hand, Number(slot));
    else if (cell) tapCell(hand, cell);
  }

  function onWheel(event: WheelEvent): void {
    if (!hand.grip.value) return;
    event.preventDefault();
    if (startsFlick(event)) hand.swivel();
  }

  /** Keeps away the long-press menu, and the magnifier that iOS shows despite `touch-action`. */
  function suppress(event: Event): void {
    const onPieces = (event.target as Element).closest('[data-cloth], [data-tray]');
    if (event.cancelable && (onPieces || (active && event.type === 'contextmenu')))
      event.preventDefault();
  }

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  root.addEventListener('pointerdown', onDown, options);
  root.addEventListener('pointermove', onMove, options);
  // Before any button's own handler, which may fill the hand that a tap outside empties.
  root.addEventListener('pointerup', onUp, { ...options, capture: true });
  root.addEventListener('pointercancel', onCancel, options);
  root.addEventListener(
    'lostpointercapture',
    (e) => e.target === clothOf(root) && e.pointerId !== released && onCancel(e),
    options,
  );
  root.addEventListener('click', onClick, options);
  root.addEventListener('wheel', onWheel, options);
  root.addEventListener('contextmenu', suppress, options);
  root.addEventListener('touchstart', suppress, options);
  watchShifts(root, () => (ruler = undefined), stop.signal);

  // The preview follows a turn at once, and a drag ends when something else empties the hand.
  let holding = false;
  const stopFollowing = effect(() => {
    const [enabled, held] = [hand.enabled.value, hand.held.value];
    untracked(() => {
      if (!enabled) cancel();
      else if (held) draw();
      else if (holding) end();
      holding = held !== null;
    });
  });

  const stopListening = hand.listen(({ type }) => {
    if (active && type === 'swivelled') active.used = true;
  });

  return () => {
    stop.abort();
    stopListening();
    crowd.flush();
    stopFollowing();
    cancel();
  };
}

function hasMoved(down: PointerEvent, now: PointerEvent): boolean {
  const slop = down.pointerType === 'mouse' ? SLOP.mouse : SLOP.other;
  return Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) > slop;
}
