import { PATHS, type Created } from '../../src/protocol/http.js';
import type { ClientMessage } from '../../src/protocol/message.js';
import type { Report } from '../../src/protocol/report.js';
import { ask, join, type TestClient } from './client.js';

type Settings = Omit<ClientMessage & { type: 'settings' }, 'type'>;

/** A new party, and the connection of its host, who only presents. */
export async function hostParty(url: string, settings: Settings = {}): Promise<TestClient> {
  const { code, secret } = await ask<Created>(url, PATHS.create, { party: true });
  const host = await join(url, { code, secret });
  const refusal = await host.ask({ type: 'settings', ...settings });
  if (refusal) throw new Error(`the settings were refused as ${refusal}`);
  return host;
}

/** Scripted players, who all come at once. They are given in the order of their seats. */
export async function crowd(url: string, code: string, count: number): Promise<TestClient[]> {
  const players = await Promise.all(
    Array.from({ length: count }, () => join(url, { code, batch: true })),
  );
  return players.sort((a, b) => (a.room.you ?? 0) - (b.room.you ?? 0));
}

/** Has the host turn over the next card, and waits until these players see it. */
export async function nextCard(host: TestClient, players: readonly TestClient[]): Promise<void> {
  await host.until(({ view }) => view?.phase === 'turning' && !view.paused);
  const { round } = host.view;
  host.send({ type: 'turn', round });
  await Promise.all(
    [host, ...players].map((one) => one.until(({ view }) => view?.round === round && view.card)),
  );
}

/** Each waits for the card, and lays the first `kumi` of a solution. With all six, they call. */
export async function build(players: readonly TestClient[], kumi = 6): Promise<void> {
  await Promise.all(players.map((player) => player.until(({ view }) => view?.card)));
  const words = players[0]?.solution.split(' ') ?? [];
  await Promise.all(
    players.map(async (player) => {
      const { round } = player.view;
      for (let down = 1; down <= kumi; down++) {
        player.send({ type: 'move', round, layout: words.slice(0, down).join(' ') });
      }
      const refusal = kumi === words.length && (await player.call(words.join(' ')));
      if (refusal) throw new Error(`a right call was refused as ${refusal}`);
    }),
  );
}

export function reportOf({ url, room, secret }: TestClient): Promise<Report> {
  return ask(url, PATHS.report, { code: room.code, secret, format: 'json' });
}
