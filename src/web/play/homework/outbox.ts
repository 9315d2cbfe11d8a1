// Sends every player's finished tries, one at a time, until the server has answered for each (K5).
// Two tabs may both send one: the server counts it once.
import type { ClassAnswer } from '../../../protocol/class-requests.js';
import { CLASS_LIMITS, keptCalls } from '../../../protocol/class.js';
import { players } from '../../data/players/players.js';
import { askClass } from '../classes/api.js';
import { faultOf, type Fault, type Reason } from '../room/api.js';
import { backOff } from './back-off.js';
import { endingOf, endPass } from './passes.js';
import { inbox, isSameCard, outbox, passes, tryName, type Unsent } from './stored.js';
import { isFinished } from './work.js';

/** The server has read the result, and will never take it. */
const REFUSALS: readonly Reason[] = [
  'no-such-homework',
  'too-many-results',
  'bad-message',
  'bad-card',
  'too-large',
];
const OLDEST = CLASS_LIMITS.days * 86_400_000;

interface Letter {
  readonly player: string;
  readonly pass: string;
  readonly unsent: Unsent;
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
  // Another tab may have given the pass up.
  const hasPass = passes.of(player).some((held) => held.class === unsent.class);
  if (!hasPass || isFinished(player, unsent)) return;
  const calls = keptCalls(unsent.calls);
  outbox.change(player, (all) =>
    all.some((one) => isSameCard(one, unsent)) ? all : [...all, { ...unsent, calls }],
  );
  sendResults();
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
    if (fault) lastFailed.set(nameOf(letter), ++attempts);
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

function nameOf({ player, unsent }: Letter): string {
  return `${player} ${tryName(unsent)}`;
}

/** Those of a pass that has ended wait for the next one. */
function nextLetter(): Letter | undefined {
  const letters = players.peek().flatMap(({ id: player }) =>
    outbox.of(player).flatMap((unsent) => {
      const held = passes.of(player).find((one) => one.class === unsent.class && !one.ended);
      return held ? [{ player, pass: held.pass, unsent }] : [];
    }),
  );
  const turnOf = (letter: Letter): number => lastFailed.get(nameOf(letter)) ?? 0;
  return letters.sort((a, b) => turnOf(a) - turnOf(b))[0];
}

/** Gives the fault, if the result must be sent again later. */
async function send({ player, pass, unsent }: Letter): Promise<Fault | undefined> {
  const { homework, index, hints, duration, calls, trace } = unsent;
  // The clock may have been set since.
  const age = Math.min(Math.max(0, Date.now() - unsent.endedAt), OLDEST);
  const told = { pass, homework, index, hints, duration, calls, trace, age };
  try {
    settle(player, unsent, await askClass('result', told, 'result'));
  } catch (error) {
    const fault = faultOf(error);
    const ended = endingOf(fault.reason);
    if (ended) endPass(player, pass, ended);
    else if (REFUSALS.includes(fault.reason)) settle(player, unsent, null);
    else return fault;
  }
  return undefined;
}

/** The inbox hears first, so that the card is never to do again in between. */
function settle(player: string, unsent: Unsent, answer: ClassAnswer<'result'> | null): void {
  const { index } = unsent;
  inbox.change(player, (all) =>
    all.map((work) => {
      if (work.class !== unsent.class || work.id !== unsent.homework) return work;
      return answer
        ? { ...work, done: work.done.map((old, i) => (i === index ? answer : old)) }
        : { ...work, refused: [...(work.refused ?? []), index] };
    }),
  );
  outbox.change(player, (all) => all.filter((one) => !isSameCard(one, unsent)));
}
