// What willing players do to get on with the game.
import { solutionOf } from '../../src/match/match.js';
import { DURATIONS } from '../../src/match/timing.js';
import { promise } from './broken.js';

/** More than the longest match that the steps can set up takes, with a late start on every card. */
const MOST_TRIES = 150;

export function callRight(world, client) {
  const { match } = world.server;
  return world.say(client, 'call', { layout: match?.deck[0] ? solutionOf(match) : client.move });
}

/** Takes the one step that leads toward the next race. Gives `false` if there is none to take. */
async function stepOn(world) {
  const { host, players, state, server } = world;
  const { phase, paused, clock, turner } = state?.view ?? {};
  const wait = async (time) => (await server.clock.advance(time), true);
  if (!state) return false;
  if (!phase || phase === 'over') {
    if (!state.room.quick) return world.say(host, 'start');
    for (const person of world.people) await world.say(person, 'rematch');
    return wait(world.state?.room.quick.wait ?? 0);
  }
  if (paused) return (await world.say(host, 'resume')) || wait(30_000);
  if (phase === 'racing') return false;
  if (phase !== 'turning') return wait(Math.max(1, DURATIONS[phase] - clock));
  const own = players.find((player) => player.state.room.you === turner) ?? players[0];
  await world.say(state.party ? host : own, 'turn');
  return world.state?.view?.phase !== 'turning' || wait(state.room.quick ? 2_000 : DURATIONS.turn);
}

export async function dealNext(world) {
  for (let tries = 0; tries < 6 && (await stepOn(world)); tries++);
}

export async function buildAll(world, except = null) {
  for (const player of world.players.filter((one) => one !== except)) {
    await callRight(world, player);
    await world.server.clock.advance(700);
  }
}

/** Everyone comes back and plays well, and the match must end. */
export async function playOut(world, ledger) {
  world.server.failure = null;
  for (const person of world.people)
    if (person.state && !person.socket) await world.connect(person);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await ledger.check();
    const { players, state, host } = world;
    const view = state?.view;
    const isLeaderless = !host && (state?.party ?? false);
    if (!view || view.phase === 'over' || players.length === 0 || isLeaderless) return;
    if (await stepOn(world)) continue;
    await buildAll(world);
    if (world.state?.view?.phase === 'racing') await world.server.clock.advance(10_000);
  }
  promise(false, 'the match never ends', () => `it stays in ${world.state.view.phase}`);
}
