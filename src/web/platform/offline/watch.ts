import { route } from '../navigation.js';
import { hasUnsaved } from '../storage.js';
import { activate } from './update.js';

/** How long the home screen must be left alone before it may reload. */
const QUIET = 5_000;
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'focusin', 'wheel', 'hashchange'];

/** Looks for new versions, and takes one up when nobody would notice. */
export function watchForUpdates(
  registration: ServiceWorkerRegistration,
  servedBy: ServiceWorker | null,
): void {
  const running = servedBy ?? registration.active;
  let lastSign = performance.now();
  for (const type of SIGNS_OF_LIFE) {
    addEventListener(type, () => (lastSign = performance.now()), { capture: true, passive: true });
  }

  // An installed game can stay open for weeks, and browsers look only when a page is opened.
  const look = (): void => {
    if (!document.hidden) registration.update().catch(() => undefined);
  };
  document.addEventListener('visibilitychange', look);
  route.subscribe(() => (isHome() || isUnloaded()) && look());

  const timer = setInterval(() => {
    const quiet = isHome() && performance.now() - lastSign >= QUIET;
    if (!(quiet || isUnloaded()) || hasUnsaved() || document.querySelector('dialog[open]')) return;
    // Two steps, so that a player who taps Play between them is left alone.
    if (registration.waiting) void activate(registration.waiting);
    else if (registration.active !== running) {
      clearInterval(timer);
      location.reload();
    }
  }, 1_000);
}

function isHome(): boolean {
  return /^#?\/?$/.test(location.hash);
}

/** A screen that is not kept offline may be gone from the server, if this version is old. */
function isUnloaded(): boolean {
  const shown = route.peek();
  return shown?.hash === location.hash && 'fault' in shown && shown.fault === 'unloaded';
}
