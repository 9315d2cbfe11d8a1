// Who is playing in this tab, and when to ask (H2).
import { batch, effect, signal } from '@preact/signals';
import { FIRST_PLAYER, setOwner } from '../../platform/owners.js';
import { rereadAll, slot } from '../../platform/storage.js';
import { isPlayer, players, presentId, watchPlayers } from './players.js';

const HALF_AN_HOUR = 30 * 60_000;
const NOTE_EVERY = 10_000;
/** In `sessionStorage`, so that each tab keeps its own player. */
const TAB_KEY = 'kumi.player.1';

/** `kumi.playing`, format 1: who played last on a device with several players, and when. */
const latest = slot<{ player: string; at: number }>('playing', 1);

/** While this holds, the list of players stands in for the screen that the address names. */
export const isAsking = signal(false);

function sinceLastPlay(): number {
  return Math.abs(Date.now() - (latest.read()?.at ?? 0));
}

/** Call this before anything personal is read. */
export function findPresentPlayer(): void {
  watchPlayers();
  const last = tabsPlayer() ?? latest.read()?.player;
  become(isPlayer(last) ? last : (players.peek()[0]?.id ?? FIRST_PLAYER));
  const areSeveral = (): boolean => players.peek().length > 1;
  isAsking.value = areSeveral() && (!isPlayer(last) || sinceLastPlay() >= HALF_AN_HOUR);
  // A tablet that is woken up has not loaded the page again.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && areSeveral() && sinceLastPlay() >= HALF_AN_HOUR) isAsking.value = true;
  });
  for (const type of ['pointerup', 'keyup']) {
    addEventListener(type, () => areSeveral() && !isAsking.peek() && notePlay(), true);
  }
  // The player may be removed in another tab.
  effect(() => {
    if (!isPlayer(presentId.value)) isAsking.value = true;
  });
}

export function switchPlayer(id: string): void {
  batch(() => {
    become(id);
    isAsking.value = false;
  });
  notePlay();
}

function become(id: string): void {
  setOwner(id);
  presentId.value = id;
  tabsPlayer(id);
  rereadAll();
}

export function notePlay(): void {
  const player = presentId.peek();
  const isNews = latest.read()?.player !== player || sinceLastPlay() >= NOTE_EVERY;
  if (isNews) latest.write({ player, at: Date.now() });
}

function tabsPlayer(next?: string): string | null {
  try {
    if (next) sessionStorage.setItem(TAB_KEY, next);
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    // The browser keeps nothing, and a notice says so.
    return null;
  }
}
