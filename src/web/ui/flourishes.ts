import { FILLS } from '../../art/palette.js';
import { prefersStillness } from '../platform/motion.js';

/** The shout and the check come first. */
const CHECK_TIME = 1_600;

/** Sends a copy of the card to the pile of the seat that won it. */
export function flyCardTo(seat: number): void {
  setTimeout(() => {
    const card = document.querySelector('.card-place [data-card]');
    const place = Array.from(document.querySelectorAll(`[data-seat="${seat}"] .won .lit`)).at(-1);
    if (!card || !place || prefersStillness()) return;
    const [from, to] = [card.getBoundingClientRect(), place.getBoundingClientRect()];
    const copy = document.createElement('div');
    copy.style.zIndex = '9';
    copy.append(card.querySelector('svg')?.cloneNode(true) ?? '');
    const [x, y] = [middle(to).x - middle(from).x, middle(to).y - middle(from).y];
    const frames = [
      { transform: 'none' },
      { transform: 'translate(0, 0) scale(1.08) rotate(-5deg)', offset: 0.25 },
      { transform: `translate(${x}px, ${y}px) scale(0.08) rotate(180deg)` },
    ];
    float(copy, from, frames, { duration: 600, easing: 'ease-in-out' });
  }, CHECK_TIME);
}

const PIECES = 70;

/** A shower of tiny Kumi, behind all that is on the screen. */
export function throwConfetti(): void {
  if (prefersStillness()) return;
  const colours = Object.values(FILLS);
  const size = Math.max(9, Math.min(innerWidth, innerHeight) / 45);
  for (let i = 0; i < PIECES; i++) {
    const piece = document.createElement('div');
    piece.style.background = colours[i % colours.length] ?? '';
    piece.style.zIndex = '-1';
    piece.style.borderRadius = 'var(--radius-kumi)';
    const start = new DOMRect(Math.random() * innerWidth, -3 * size, 2 * size, size);
    const [drift, spin] = [(Math.random() - 0.5) * 200, (Math.random() - 0.5) * 1400];
    const fall = `translate(${drift}px, ${innerHeight + 6 * size}px) rotate(${spin}deg)`;
    float(piece, start, [{ transform: 'none' }, { transform: fall }], {
      duration: 1800 + Math.random() * 1400,
      delay: Math.random() * 1200,
      easing: 'cubic-bezier(0.3, 0.2, 0.8, 0.8)',
    });
  }
}

function middle({ x, y, width, height }: DOMRect): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Shows an element on the page, out of everyone's way, until its animation or its screen ends. */
function float(
  element: HTMLElement,
  box: DOMRect,
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  element.setAttribute('aria-hidden', 'true');
  Object.assign(element.style, {
    position: 'fixed',
    left: `${box.x}px`,
    top: `${box.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
    pointerEvents: 'none',
  });
  document.body.append(element);
  const remove = (): void => {
    element.remove();
    removeEventListener('hashchange', remove);
  };
  element.animate(frames, timing).onfinish = remove;
  addEventListener('hashchange', remove);
}
