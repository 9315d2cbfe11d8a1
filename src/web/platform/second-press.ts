// A double tap, or a call that comes just too late, lands on whatever took the place of its target.
// So for a moment after each press, a control that appears or changes at that place is held still.

const WINDOW_MS = 500;
const REACH_PX = 40;

const CONTROLS = 'button, a[href], summary, [type="radio"], [type="checkbox"], [role="button"]';
const CALLS = 'button.call';
/** What a race is played with is never delayed. */
const PIECES = '[data-cloth], [data-tray]';
const INSTANT = `${PIECES}, [data-instant], ${CALLS}`;
/** These change at every move, and neither hold a control nor shift one. */
const BUSY = `${PIECES}, [role="log"]`;

/** How each control that can be pressed looks. */
type Looks = ReadonlyMap<Element, string>;

interface Guard {
  readonly place: DOMRect;
  readonly byKey: boolean;
  readonly before: Looks;
  /** The controls that were within reach. Not measured for a press on the cloth, to keep it light. */
  readonly near: ReadonlySet<Element> | null;
  readonly dialog: Element | null;
  readonly held: Set<Element>;
  readonly timer: Animation;
}

const guards = new Set<Guard>();
/** For each held control, the `aria-disabled` that its screen gave it. */
const ownState = new Map<Element, string | null>();
/** Where the call buttons were at the last press, and what else was on screen then. */
let calls: { readonly places: Map<Element, DOMRect>; readonly before: Looks } | undefined;
const swallowed = new Set<number>();
let swallowClick = false;
/** A press that began on a free control goes through, even if a scroll brought it to a held place. */
let begunOn: Element | null = null;
let observer: MutationObserver;
/** It reports each element that it is given once the page is next laid out, so it forces nothing. */
let afterLayout: ResizeObserver;

/** Covers every control of every screen. Call it once, before the first is drawn. */
export function guardSecondPresses(): void {
  afterLayout = new ResizeObserver((entries) => {
    afterLayout.disconnect();
    for (const { target } of entries) measureCall(target);
  });
  observer = new MutationObserver(reviewChanges);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-label', 'aria-disabled', 'open', 'data-card'],
  });
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('pointerup', onPointerUp, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  addEventListener('focusin', () => review(observer.takeRecords()), true);
}

function onPointerDown(event: PointerEvent): void {
  swallowed.delete(event.pointerId);
  swallowClick = false;
  begunOn = controlOf(event);
  if (!hitsHeld(event)) return;
  swallowed.add(event.pointerId);
  swallow(event);
}

function onPointerUp(event: PointerEvent): void {
  swallowClick = swallowed.delete(event.pointerId);
  if (swallowClick) swallow(event);
  else if (event.isTrusted) pressed(event.target as Element, pointOf(event), false);
}

function onClick(event: MouseEvent): void {
  // A click with no count comes from a key, a screen reader or a script.
  const strayed = begunOn === null || begunOn !== controlOf(event);
  if (event.detail > 0 && (swallowClick || (strayed && hitsHeld(event)))) swallow(event);
  swallowClick = false;
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const byKey = [...guards].filter((guard) => guard.byKey);
  if (event.key !== 'Enter' && event.key !== ' ') {
    // Any other key shows that the player has seen the screen and moved on.
    byKey.forEach(lift);
    if (!event.repeat && !calls?.places.size) noteCalls(looks());
    return;
  }
  // The focus falls to the body when its control goes, and Enter then means the main button.
  const lost = target === document.body;
  const control = target.matches(CONTROLS) && !target.closest(INSTANT);
  const held = byKey.some(({ held }) => (lost ? held.size > 0 : held.has(target)));
  if (held || (event.repeat && (control || lost))) swallow(event);
  else if (target.matches(CONTROLS)) pressed(target, target.getBoundingClientRect(), true);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function controlOf(event: Event): Element | null {
  const target = event.target as Element;
  return target.closest(CONTROLS) ?? target.closest('label')?.control ?? null;
}

function hitsHeld(event: MouseEvent): boolean {
  const target = event.target as Element;
  const control = controlOf(event);
  return [...guards].some(
    ({ place, held, dialog }) =>
      event.isTrusted &&
      withinReach(place, pointOf(event)) &&
      // A press on the dialog itself is one on its backdrop, which would close it again.
      (control ? held.has(control) : target !== dialog && target.matches('dialog')),
  );
}

function pressed(target: Element, place: DOMRect, byKey: boolean): void {
  const before = looks();
  const onPieces = target.closest(PIECES) !== null;
  const near = onPieces
    ? null
    : new Set([...before.keys()].filter((control) => isAt(control, place)));
  arm({ place, byKey, before, near });
  noteCalls(before, onPieces);
}

/** With `soon`, a button whose place is known keeps it until the page is next laid out. */
function noteCalls(before: Looks, soon = false): void {
  const known = calls?.places;
  calls = { places: new Map(), before };
  for (const call of document.querySelectorAll(CALLS)) {
    const place = soon ? known?.get(call) : undefined;
    calls.places.set(call, place ?? call.getBoundingClientRect());
    if (place) afterLayout.observe(call);
  }
}

function measureCall(call: Element): void {
  if (call.isConnected && calls?.places.has(call))
    calls.places.set(call, call.getBoundingClientRect());
}

function arm(press: Pick<Guard, 'place' | 'byKey' | 'before' | 'near'>): void {
  // An animation's clock keeps real time even where a test has stopped the page's timers.
  const timer = new Animation(new KeyframeEffect(null, null, WINDOW_MS));
  const guard = { ...press, dialog: openDialog(), held: new Set<Element>(), timer };
  timer.onfinish = () => lift(guard);
  timer.play();
  guards.add(guard);
}

function lift(guard: Guard): void {
  reviewChanges(observer.takeRecords());
  guards.delete(guard);
  for (const [control, state] of ownState) {
    if ([...guards].some(({ held }) => held.has(control))) continue;
    ownState.delete(control);
    if (state === null) control.removeAttribute('aria-disabled');
    else control.setAttribute('aria-disabled', state);
  }
  observer.takeRecords();
}

function reviewChanges(changes: MutationRecord[]): void {
  if (changes.some(({ target }) => !(target instanceof Element && target.closest(BUSY))))
    review(changes);
}

/** Holds whatever has come to a guarded place since its press. */
function review(changes: MutationRecord[]): void {
  for (const { target, attributeName } of changes) {
    if (attributeName === 'aria-disabled' && ownState.has(target as Element)) {
      ownState.set(target as Element, (target as Element).getAttribute(attributeName));
    }
  }
  guardLostCalls();
  if (guards.size === 0) return;
  for (const [control, look] of looks()) {
    for (const { place, byKey, before, near, held } of guards) {
      const changed = before.get(control) !== look;
      const mayHaveMoved = !byKey && near?.has(control) === false;
      const focused = byKey && control === document.activeElement;
      if ((changed && focused) || ((changed || mayHaveMoved) && isAt(control, place))) {
        held.add(control);
        if (!ownState.has(control)) ownState.set(control, control.getAttribute('aria-disabled'));
      }
    }
  }
  for (const control of ownState.keys()) control.setAttribute('aria-disabled', 'true');
  observer.takeRecords();
}

/** A finger may be on its way to a call button that has just gone. */
function guardLostCalls(): void {
  if (!calls) return;
  for (const [call, place] of calls.places) {
    if (call.isConnected && call.matches(CALLS)) continue;
    calls.places.delete(call);
    arm({ place, byKey: false, before: calls.before, near: null });
  }
}

function looks(): Looks {
  // The same button is a new one once the card is: a second Skip would cost a second card.
  const card = document.querySelector('[data-card]')?.getAttribute('data-card');
  const found = new Map<Element, string>();
  for (const control of (openDialog() ?? document).querySelectorAll(CONTROLS)) {
    if (control.closest(INSTANT)) continue;
    found.set(control, [card, control.getAttribute('aria-label'), control.textContent].join());
  }
  return found;
}

function openDialog(): Element | null {
  return document.querySelector('dialog[open]');
}

function pointOf({ clientX, clientY }: MouseEvent): DOMRect {
  return new DOMRect(clientX, clientY);
}

function isAt(control: Element, place: DOMRect): boolean {
  const box = (control.closest('label') ?? control).getBoundingClientRect();
  return box.width > 0 && withinReach(box, place);
}

function withinReach(a: DOMRect, b: DOMRect): boolean {
  const across = Math.max(0, a.left - b.right, b.left - a.right);
  const down = Math.max(0, a.top - b.bottom, b.top - a.bottom);
  return Math.hypot(across, down) <= REACH_PX;
}
