// A double tap, or a call that comes just too late, lands on whatever took the place of its target.
// So for a moment after each press, a control that appears or changes at that place is held: it
// ignores presses. The shared controls take part through the hooks here.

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

type Handlers = Record<'onPointerDownCapture' | 'onClickCapture', (event: MouseEvent) => void>;

const controls = new Map<EventTarget | null, Control>();
/** The presses of the last moment, each with the controls that it holds. */
const recent = new Map<Press, Set<Control>>();
let lastPress = 0;
/** Where the press under way began, and whether that was held. */
let begun: { readonly on: Element; held: boolean } | undefined;
let reviewIsDue = false;

/**
 * Takes all of a control that can be pressed. Gives its `aria-disabled`, and the handlers that
 * refuse a press while it is held. A control whose element can change passes that element's tag.
 */
export function useGuard(
  ref: RefObject<Element | null>,
  kind: Control['kind'] = 'plain',
  tag?: string,
): [held: true | undefined, handlers: Handlers & { onFocusIn: () => void }] {
  const [held, setHeld] = useState(false);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const control: Control = { element, kind, setHeld, since: lastPress };
    controls.set(element, control);
    return () => {
      controls.delete(element);
      // A finger may be on its way to a call button that has just gone.
      const place = control.lastPlace;
      if (place) remember({ number: lastPress, place, byKey: false });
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
  const handlers = refusing((holds) => [...holds].some((c) => c.element === ref.current));
  return [held || undefined, { ...handlers, onFocusIn: reviewSoon }];
}

/** A dialog's backdrop refuses a repeat of any press, even one inside. What it uncovers is new. */
export function useBackdropGuard(): Handlers {
  useLayoutEffect(() => renewControls, []);
  return refusing((_, event) => event.target === event.currentTarget);
}

/** Every control is new when the card is: the same Skip on the next card would cost a second one. */
export function useCardGuard(card: string): void {
  useLayoutEffect(() => {
    renewControls();
    return renewControls;
  }, [card]);
}

function renewControls(): void {
  for (const control of controls.values()) control.since = lastPress;
  reviewSoon();
}

/** Handlers that refuse a press within reach of a recent one, if that one holds their element. */
function refusing(isHeldBy: (holds: Set<Control>, event: MouseEvent) => boolean): Handlers {
  const isHeld = (event: MouseEvent): boolean =>
    event.isTrusted &&
    [...recent].some(
      ([press, holds]) => withinReach(press.place, pointOf(event)) && isHeldBy(holds, event),
    );
  return {
    onPointerDownCapture(event) {
      begun = { on: event.currentTarget as Element, held: isHeld(event) };
      if (begun.held) ignore(event);
    },
    onClickCapture(event) {
      // A click with no count comes from a key, a screen reader or a script.
      if (event.detail === 0) return;
      // A press that began on a free control goes through, even if it has since come to be held.
      const own = begun?.on === event.currentTarget ? begun : undefined;
      if (own ? own.held : isHeld(event)) ignore(event);
      if (own) own.held = false;
    },
  };
}

/** A first press can be anywhere. Call this before the first screen, so that it hears first. */
export function guardSecondPresses(): void {
  addEventListener('pointerup', onPointerUp, true);
  addEventListener('keydown', onKey, true);
  // A fold opens without a render, and its `toggle` event can come after the second press.
  new MutationObserver(reviewSoon).observe(document, { subtree: true, attributeFilter: ['open'] });
}

function onPointerUp(event: PointerEvent): void {
  const target = event.target as Element;
  if (!begun?.on.contains(target)) begun = undefined;
  if (begun?.held || !event.isTrusted) return;
  const place = pointOf(event);
  // A press on the cloth or tray must force no layout.
  const near = target.closest('[data-cloth], [data-tray]')
    ? undefined
    : new Set([...controls.values()].filter((control) => showsAt(control, place)));
  remember({ number: countPress(), place, byKey: false, near });
}

/** What is folded away still has a box, but the player has not seen it there. */
function showsAt(control: Control, place: Box): boolean {
  return !control.element.closest('details:not([open]) > :not(summary)') && isAt(control, place);
}

function onKey(event: KeyboardEvent): void {
  const earlier = [...recent].filter(([press]) => press.byKey);
  if (event.key !== 'Enter' && event.key !== ' ') {
    // Any other key shows that the player has seen the screen and moved on.
    for (const [press] of earlier) forget(press);
    countPress();
    return;
  }
  const control = controls.get(event.composedPath().find((at) => controls.has(at)) ?? null);
  // The focus falls to the body when its control goes, and Enter then means the main button.
  const mayWait = control?.kind === 'plain' || event.target === document.body;
  const waits = earlier.some(([, holds]) => (control ? holds.has(control) : holds.size > 0));
  if (mayWait && (waits || event.repeat)) ignore(event);
  else if (control) {
    remember({ number: countPress(), place: control.element.getBoundingClientRect(), byKey: true });
  }
}

/** It reports once the page is next laid out, so measuring there forces nothing. */
const afterLayout = new ResizeObserver((entries) => {
  afterLayout.disconnect();
  for (const { target } of entries) {
    const call = controls.get(target);
    if (call) call.lastPlace = target.getBoundingClientRect();
  }
});

/** Also has the call buttons measured, since the player's next press may be meant for one. */
function countPress(): number {
  for (const { kind, element } of controls.values()) {
    if (kind === 'call') afterLayout.observe(element);
  }
  return ++lastPress;
}

function remember(press: Press): void {
  recent.set(press, new Set());
  // An animation's clock keeps real time even where a test has stopped the page's timers.
  const timer = new Animation(new KeyframeEffect(null, null, HOLD_MS));
  timer.play();
  // Not its `finish` event, which Chromium can lose when the press opens a window.
  void timer.finished.then(() => forget(press));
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
      for (const [press, holds] of recent) {
        if (mustHold(press, control, focused)) holds.add(control);
      }
    }
    showHeld();
  });
}

function showHeld(): void {
  const all = [...recent.values()];
  for (const control of controls.values()) control.setHeld(all.some((holds) => holds.has(control)));
}

function pointOf({ clientX, clientY }: MouseEvent): Box {
  return new DOMRect(clientX, clientY);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
