// A player for an online room, written from docs/protocol.md.
//
//   node examples/bot.js INVITE_LINK [SECONDS]
//
// It takes a seat, calls right after SECONDS in each round, and leaves when the match is over.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { formatLayout, parsePattern, solve } from 'color-stack-match';

const [page, code] = (process.argv[2] ?? '').split('#/room/');
const thinking = 1000 * Number(process.argv[3] ?? 20);
if (!code || !(thinking >= 0)) {
  console.error('Usage: node examples/bot.js INVITE_LINK [SECONDS]');
  process.exit(2);
}

const FINAL_CODES = [4000, 4100, 4101, 4102, 4104, 4106, 4107];
let secret = null;

async function join() {
  const response = await fetch(new URL('api/join', page), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ protocol: 1, code, secret, name: 'Robo' }),
  });
  const answer = await response.json();
  if (response.status >= 500) throw new Error(answer.message);
  if (!response.ok) {
    console.error(answer.message);
    process.exit(1);
  }
  secret = answer.secret;
  return new Client(new URL('socket', page).href).consumeSeatReservation(answer.reservation);
}

/** Every way to fill in a Mystery card's covered cells. Only one of them can be built. */
function completionsOf(pattern) {
  if (!pattern.includes('?')) return [parsePattern(pattern)];
  return [...'MCYVGO'].flatMap((colour) => completionsOf(pattern.replace('?', colour)));
}

/** Plays until the socket closes, and gives the close code. */
function play(room) {
  let timer;
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  room.onMessage('state', ({ view }) => {
    clearTimeout(timer);
    if (!view?.own || view.paused) return;
    const { round, own, card } = view;
    if (view.phase === 'over') {
      console.log(view.champion === null ? 'The match is over.' : `Seat ${view.champion} wins.`);
      room.send('leave');
    } else if (own.turnWait !== null) {
      timer = setTimeout(() => room.send('turn', { round }), own.turnWait);
    } else if (card && own.standing === 'racing') {
      const [solution] = completionsOf(card.pattern).flatMap((whole) => solve(whole, view.set));
      const layout = formatLayout(solution);
      const wait = Math.max(thinking - view.clock, own.lockWait);
      timer = setTimeout(() => room.send('call', { round, layout, t: view.clock + wait }), wait);
    }
  });
  return new Promise((resolve) => room.onLeave(resolve)).finally(() => clearTimeout(timer));
}

for (let failures = 0; failures < 10; await sleep(500 * ++failures)) {
  const room = await join().catch((error) => console.error(`Cannot join: ${error.message}`));
  if (!room) continue;
  if (FINAL_CODES.includes(await play(room))) process.exit(0);
  failures = 0;
}
process.exit(1);
