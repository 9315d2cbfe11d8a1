import { setMaxListeners } from 'node:events';
import { vi } from 'vitest';
import { solutionOf } from '../../src/match/match.js';
import { fakeStorage } from './storage.js';

/** As much of a page as the driver of local games needs, with its time stopped. */
export function fakePage() {
  vi.useFakeTimers().clearAllTimers();
  const [window, document] = [
    new EventTarget(),
    Object.assign(new EventTarget(), { hidden: false }),
  ];
  setMaxListeners(0, window);
  vi.stubGlobal('document', document);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('removeEventListener', window.removeEventListener.bind(window));
  function hide(hidden) {
    document.hidden = hidden;
    document.dispatchEvent(new Event('visibilitychange'));
  }
  return { disk: fakeStorage(), hide, window };
}

export const send = (game, type, more = {}) =>
  game.send({ type, seat: 1, round: game.match.round.number, ...more });

export const callRight = (game, seat = 1) =>
  send(game, 'call', { seat, layout: solutionOf(game.match) });

export function turnOver(game) {
  send(game, 'turn');
  vi.advanceTimersByTime(3000);
}
