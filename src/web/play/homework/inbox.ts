// Fetches what a pass opens, and keeps it for play with no network (K5, K6).
import { signal } from '@preact/signals';
import type { Inbox } from '../../../protocol/class.js';
import type { HeldPass } from '../../data/classes/passes.js';
import { players } from '../../data/players/players.js';
import { askClass } from '../classes/api.js';
import { faultOf, type Fault, type Reason } from '../room/api.js';
import { backOff, spread } from './back-off.js';
import { sendResults } from './outbox.js';
import { endingOf, endPass, holdPass } from './passes.js';
import { inbox, outbox, passes, slipbox, type KeptHomework } from './stored.js';
import { dropStaleTries } from './work.js';

const LOOK_EVERY = 5_000;

/** By class, the code of the party that is on. It is never stored, since it soon ends. */
export const parties = signal<Readonly<Record<string, string | null>>>({});

/** Set once the server has said that it keeps no classes, or has turned out to be a static host. */
export const noClasses = signal<Reason | null>(null);

export function fetchInbox(pass: string): Promise<Inbox> {
  return askClass('inbox', { pass }, 'homework');
}

/** `before` is what was kept when the request left. A result that has arrived since is newer. */
export function keepInbox(player: string, fetched: Inbox, before = inbox.of(player)): void {
  const id = fetched.class;
  inbox.change(player, (all) => {
    const homework = fetched.homework.map((work): KeptHomework => {
      const isIt = (one: KeptHomework): boolean => one.class === id && one.id === work.id;
      const [then, now] = [before.find(isIt), all.find(isIt)];
      const done = work.done.map((one, i) => one ?? (then?.done[i] ? null : now?.done[i]) ?? null);
      return { ...work, class: id, done, refused: now?.refused };
    });
    const others = all.filter((one) => one.class !== id);
    return [...others, ...homework].sort((a, b) => a.class.localeCompare(b.class));
  });
  dropStaleTries(player);
  noteParty(id, fetched.party);
  noClasses.value = null;
  // The server is in reach.
  if (outbox.of(player).length + slipbox.of(player).length > 0) sendResults();
}

function noteParty(id: string, code: string | null): void {
  if ((parties.peek()[id] ?? null) !== code) parties.value = { ...parties.peek(), [id]: code };
}

async function refreshPass(player: string, held: HeldPass): Promise<Fault | undefined> {
  const before = inbox.of(player);
  try {
    const fetched = await fetchInbox(held.pass);
    // The pass may have been given up or replaced meanwhile, or its player removed.
    if (!passes.of(player).some(({ pass }) => pass === held.pass)) return undefined;
    holdPass(player, held.pass, fetched);
    keepInbox(player, fetched, before);
    return undefined;
  } catch (error) {
    const fault = faultOf(error);
    const ended = endingOf(fault.reason);
    noteParty(held.class, null);
    if (ended) endPass(player, held.pass, ended);
    if (fault.reason === 'not-allowed' || fault.reason === 'no-server') {
      noClasses.value = fault.reason;
    }
    return ended ? undefined : fault;
  }
}

/** Asks for each of a player's passes. A server that was restored may know an ended one again. */
export async function refresh(player: string, withEnded = false): Promise<Fault | undefined> {
  for (const held of passes.of(player).filter(({ ended }) => withEnded || !ended)) {
    const fault = await refreshPass(player, held);
    if (fault) return fault;
  }
  return undefined;
}

/** One after another, for as long as the server answers. */
export async function refreshEveryone(): Promise<void> {
  for (const { id } of players.peek()) if (await refresh(id)) return;
}

/**
 * Asks now, every few seconds while the page is visible, and whenever it is shown or the network
 * returns. Gives a function that stops it.
 */
export function keepLooking(player: string): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let isFirst = true;
  /** A request is on its way, or the server has said how long to wait. */
  let isHeld = false;

  async function look(): Promise<void> {
    if (isHeld || document.hidden) return;
    clearTimeout(timer);
    isHeld = true;
    const fault = await refresh(player, isFirst);
    if (signal.aborted) return;
    isFirst &&= fault !== undefined;
    isHeld = fault?.retryAfter !== undefined;
    failures = fault ? failures + 1 : 0;
    const wait = fault ? backOff(failures, fault, 2 * LOOK_EVERY) : spread(LOOK_EVERY);
    timer = setTimeout(() => {
      isHeld = false;
      void look();
    }, wait);
  }

  addEventListener('online', () => void look(), { signal });
  document.addEventListener('visibilitychange', () => void look(), { signal });
  void look();
  return () => {
    stop.abort();
    clearTimeout(timer);
  };
}
