// A double tap, or a call that comes just too late, lands on whatever took the place of its target.
// So for a moment after each press, a control that appears or changes at that place is held: it
// ignores presses. Each shared control takes part through `useGuard`.

import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isAt, mustHold, withinReach, type Box, type Press } from './second-press-rule.js';

const HOLD_MS = 500;

interface Control {
  readonly element: Element;
  /** Only a plain control is ever held. A call button guards its place once it has gone. */
  readonly kind: 'plain' | 'instant' | 'call';
  readonly setHeld: (held: boolean) => void;
  since: number;
  label?: string;
  lastPlace?: Box;
}

const controls = new Map<EventTarget | null, Control>();
/** The presses of the last moment, each with the controls that it holds. */
const recent = new Map<Press, Set<Control>>();
let lastPress = 0;
let sceneSince = 0;
let reviewIsDue = false;

/** It reports once the page is next laid out, so measuring there forces nothing. */
const afterLayout = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const call = controls.get(target);
    if (call) call.lastPlace = target.getBoundingClientRect();
  }
});

/**
 * Takes all of a control that can be pressed, and gives its `aria-disabled`. A control whose element
 * can change passes that element's tag.
 */
export function useGuard(
  ref: RefObject<Element | null>,
  kind: Control['kind'] = 'plain',
  tag?: string,
): true | undefined {
  const [held, setHeld] = useState(false);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const control: Control = { element, kind, setHeld, since: lastPress };
    controls.set(element, control);
    return () => {
      controls.delete(element);
      // A finger may be on its way to a call button that has just gone.
      if (control.lastPlace)
        remember({ number: lastPress, place: control.lastPlace, byKey: false });
      if (kind !== 'instant') reviewSoon();
    };
  }, [kind, tag]);
  useLayoutEffect(() => {
    const control = controls.get(ref.current);
    if (control?.kind !== 'plain') return;
    const label = [control.element.getAttribute('aria-label'), control.element.textContent].join();
    if (label !== control.label) Object.assign(control, { label, since: lastPress });
    reviewSoon();
  });
  return held || undefined;
}

/**
 * For a card or a dialog. Every control counts as new when it comes, changes or goes: the same Skip
 * on the next card would cost a second card.
 */
export function useScene(key?: string): void {
  useLayoutEffect(() => {
    renewControls();
    return renewControls;
  }, [key]);
}

function renewControls(): void {
  sceneSince = lastPress;
  for (const control of controls.values()) control.since = lastPress;
  reviewSoon();
}

/** Call it once, before the first screen is drawn, so that its listeners come first. */
export function guardSecondPresses(): void {
  let begun: { on?: Control | undefined; held?: boolean } = {};
  const onPointerDown = (event: PointerEvent): void => {
    begun = { on: controlOf(event), held: hitsHeld(event) };
    if (begun.held) ignore(event);
  };
  const onClick = (event: MouseEvent): void => {
    // A press that began on a free control goes through, even if it has since come to be held.
    const strayed = !begun.on || begun.on !== controlOf(event);
    // A click with no count comes from a key, a screen reader or a script.
    if (event.detail > 0 && (begun.held || (strayed && hitsHeld(event)))) ignore(event);
    begun.held = false;
  };
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('pointerup', onPointerUp, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  addEventListener('focusin', reviewSoon, true);
  addEventListener('toggle', reviewSoon, true);
}

function onPointerUp(event: PointerEvent): void {
  if (!event.isTrusted) return;
  const place = new DOMRect(event.clientX, event.clientY);
  // A press on the cloth or tray must force no layout.
  const near = (event.target as Element).closest('[data-cloth], [data-tray]')
    ? undefined
    : new Set([...controls.values()].filter((control) => isAt(control, place)));
  remember({ number: countPress(), place, byKey: false, near });
}

function onKey(event: KeyboardEvent): void {
  const earlier = [...recent].filter(([press]) => press.byKey);
  if (event.key !== 'Enter' && event.key !== ' ') {
    // Any other key shows that the player has seen the screen and moved on.
    for (const [press] of earlier) forget(press);
    countPress();
    return;
  }
  const control = controlOf(event);
  // The focus falls to the body when its control goes, and Enter then means the main button.
  const mayWait = control?.kind === 'plain' || event.target === document.body;
  const waits = earlier.some(([, held]) => (control ? held.has(control) : held.size > 0));
  if (mayWait && (waits || event.repeat)) ignore(event);
  else if (control) {
    remember({ number: countPress(), place: control.element.getBoundingClientRect(), byKey: true });
  }
}

function hitsHeld(event: MouseEvent): boolean {
  const control = controlOf(event);
  // A press on a dialog itself is one on its backdrop, which would close it again.
  const onBackdrop = event.target instanceof HTMLDialogElement;
  return [...recent].some(
    ([{ place, number }, held]) =>
      event.isTrusted &&
      withinReach(place, new DOMRect(event.clientX, event.clientY)) &&
      (control ? held.has(control) : onBackdrop && sceneSince >= number),
  );
}

/** Also has the call buttons measured, since the player's next press may be meant for one. */
function countPress(): number {
  afterLayout.disconnect();
  for (const { kind, element } of controls.values()) {
    if (kind === 'call') afterLayout.observe(element);
  }
  return ++lastPress;
}

function remember(press: Press): void {
  recent.set(press, new Set());
  // An animation's clock keeps real time even where a test has stopped the page's timers.
  const timer = new Animation(new KeyframeEffect(null, null, HOLD_MS));
  timer.onfinish = () => forget(press);
  timer.play();
}

function forget(press: Press): void {
  recent.delete(press);
  showHeld();
}

/** Once the render under way is over, holds whatever has come to the place of a recent press. */
function reviewSoon(): void {
  if (reviewIsDue || recent.size === 0) return;
  reviewIsDue = true;
  queueMicrotask(() => {
    reviewIsDue = false;
    for (const control of controls.values()) {
      if (control.kind !== 'plain') continue;
      const focused = control.element.contains(document.activeElement);
      for (const [press, held] of recent) if (mustHold(press, control, focused)) held.add(control);
    }
    showHeld();
  });
}

function showHeld(): void {
  const holds = [...recent.values()];
  for (const control of controls.values()) control.setHeld(holds.some((held) => held.has(control)));
}

function controlOf(event: Event): Control | undefined {
  return controls.get(event.composedPath().find((target) => controls.has(target)) ?? null);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
