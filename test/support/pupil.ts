import { vi } from 'vitest';
import { generateCard } from '../../src/cards/generate.js';
import { seededRandom } from '../../src/cards/random.js';
import { openGame } from './players.js';

export const PASSES = ['BCDFGHJKMNPRSTVW', 'CDFGHJKMNPRSTVWX', 'DFGHJKMNPRSTVWXZ'];
export const OWL = { face: 'owl', colour: 'lilac' };

export function assignment(id = 'h1', more = {}) {
  const random = seededRandom(id);
  const cards = [1, 2, 3].map(() => generateCard('classic', 'easy', random));
  const topic = { kind: 'level', level: 'easy' };
  return {
    id,
    topic,
    set: 'classic',
    setAt: 1,
    due: null,
    cards,
    done: [null, null, null],
    ...more,
  };
}

export function inboxOf(number = 1, homework = [assignment()]) {
  return { class: 'c1', number, look: OWL, homework, party: null };
}

/**
 * Stands in for `fetch`. `server.answer` gives each request's answer, which is a refusal if it has a
 * `reason`, or throws as a lost network does.
 */
export function fakeServer() {
  const server = {
    heard: [],
    answer: ({ name }) =>
      ({ inbox: inboxOf(), slips: { noted: true }, result: { result: 'correct', late: false } })[
        name
      ],
  };
  vi.stubGlobal('location', { pathname: '/' });
  vi.stubGlobal('fetch', async (path, { body }) => {
    const request = { name: path.split('/').at(-1), ...JSON.parse(body) };
    server.heard.push(request);
    const answer = await server.answer(request);
    const headers = new Headers({ 'content-type': 'application/json' });
    return { ok: !answer.reason, status: 200, headers, json: async () => answer };
  });
  return server;
}

export function lost() {
  throw new TypeError('Failed to fetch');
}

/** A tab of the game, with the pupil's side loaded. */
export async function openPupil() {
  const tab = {
    ...(await openGame()),
    ...(await import('../../src/web/play/homework/inbox.js')),
    ...(await import('../../src/web/play/homework/outbox.js')),
    ...(await import('../../src/web/play/homework/passes.js')),
    ...(await import('../../src/web/play/homework/work.js')),
  };
  /** Gives a pass to a player, or with `null` to a new one. */
  function enrol(player = tab.present.value, pass = PASSES[0], inbox = inboxOf()) {
    const id = tab.givePass(player, pass, inbox);
    tab.keepInbox(id, inbox);
    return id;
  }
  function finish(index, more = {}, player = 'first') {
    const told = { hints: 0, duration: 9, calls: [], trace: [] };
    const card = { class: 'c1', homework: 'h1', index };
    tab.handIn(player, { ...card, ...told, endedAt: Date.now(), isBuilt: true, ...more });
  }
  const states = (player = 'first') =>
    tab.schoolbagOf(player).work.flatMap(({ cards }) => cards.map(({ state }) => state));
  return { ...tab, enrol, finish, states };
}
