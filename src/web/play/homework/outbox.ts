// Sends every player's finished tries and slips, one at a time, until the server has answered for
// each (K5). Two tabs may both send one: the server counts it once.
import type { Step } from '../../../match/trace.js';
import { CLASS_LIMITS, keptCalls } from '../../../protocol/class.js';
import { players } from '../../data/players/players.js';
import { faultOf, type Fault, type Reason } from '../room/api.js';
import { backOff } from './back-off.js';
import { lettersOf, type Letter } from './letters.js';
import { endingOf, endPass } from './passes.js';
import { isSameCard, outbox, passes, slipbox, type CardKey, type Unsent } from './stored.js';
import { isFinished } from './work.js';

/** The server has read the request, and will never take it. */
const REFUSALS: readonly Reason[] = [
  'no-such-homework',
  'too-many-results',
  'bad-message',
  'bad-card',
  'too-large',
];

interface Addressed extends Letter {
  readonly player: string;
  readonly pass: string;
}

let isSending = false;
/** The server has said how long to wait, and nothing cuts that short. */
let isHeld = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;
/** When each last failed, as a count. It goes to the back of the queue, and so blocks no other. */
const lastFailed = new Map<string, number>();
let attempts = 0;

/** Stores a finished try and sends it. The first one at a card stands. */
export function handIn(player: string, unsent: Unsent): void {
  if (!isOpen(player, unsent)) return;
  const calls = keptCalls(unsent.calls);
  outbox.change(player, (all) =>
    all.some((one) => isSameCard(one, unsent)) ? all : [...all, { ...unsent, calls }],
  );
  sendResults();
}

/**
 * Stores all the slips of a try so far, and sends them. One that has been sent before is dated now,
 * and the server keeps its first moment.
 */
export function tellSlips(
  player: string,
  card: CardKey,
  hints: number,
  calls: readonly Step[],
): void {
  if (!isOpen(player, card)) return;
  const [most, now] = [CLASS_LIMITS.calls, Date.now()];
  slipbox.change(player, (all) => {
    const old = all.find((one) => isSameCard(one, card));
    const slips = {
      ...card,
      hints: Array.from({ length: Math.min(hints, most) }, (_, i) => old?.hints[i] ?? now),
      calls: calls.slice(0, most).map((call, i) => ({ ...call, at: old?.calls[i]?.at ?? now })),
    };
    return [...all.filter((one) => one !== old), slips];
  });
  sendResults();
}

/** Another tab may have finished the card, or given the pass up. */
function isOpen(player: string, card: CardKey): boolean {
  return passes.of(player).some((held) => held.class === card.class) && !isFinished(player, card);
}

/** Starts now, and goes on by itself on whatever screen the player has gone to. */
export function sendResults(): void {
  addEventListener('online', sendResults);
  document.addEventListener('visibilitychange', sendResults);
  if (isSending || isHeld) return;
  clearTimeout(timer);
  void sendAll();
}

async function sendAll(): Promise<void> {
  isSending = true;
  let fault: Fault | undefined;
  for (let letter; !fault && (letter = nextLetter());) {
    fault = await send(letter);
    failures = fault ? failures + 1 : 0;
    if (fault) lastFailed.set(letter.name, ++attempts);
  }
  isSending = false;
  if (!fault) return;
  isHeld = fault.retryAfter !== undefined;
  timer = setTimeout(
    () => {
      isHeld = false;
      sendResults();
    },
    backOff(failures, fault),
  );
}

/** Those of a pass that has ended wait for the next one. */
function nextLetter(): Addressed | undefined {
  const letters = players.peek().flatMap(({ id: player }) =>
    lettersOf(player).flatMap((letter) => {
      const held = passes.of(player).find((one) => one.class === letter.class && !one.ended);
      return held ? [{ ...letter, player, pass: held.pass }] : [];
    }),
  );
  const turnOf = ({ name }: Letter): number => lastFailed.get(name) ?? 0;
  return letters.sort((a, b) => turnOf(a) - turnOf(b))[0];
}

/** Gives the fault, if it must be sent again later. */
async function send({ player, pass, post, drop }: Addressed): Promise<Fault | undefined> {
  try {
    await post(pass);
  } catch (error) {
    const fault = faultOf(error);
    const ended = endingOf(fault.reason);
    if (ended) endPass(player, pass, ended);
    else if (REFUSALS.includes(fault.reason)) drop();
    else return fault;
  }
  return undefined;
}
