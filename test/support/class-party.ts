import { askClass, type TestClass, type TestPupil } from './class.js';
import { join, type TestClient } from './client.js';

/** The class's party with no time limit, and the connection of its host. */
export async function hostClassParty({ url, proof }: TestClass, cards = 3): Promise<TestClient> {
  const host = await join(url, await askClass(url, 'party', { proof }));
  await host.ask({ type: 'settings', cards, timeLimit: null });
  return host;
}

/** They come one by one, so their seats are in this order. */
export async function seatPupils(
  { url, room }: TestClient,
  pupils: readonly TestPupil[],
): Promise<TestClient[]> {
  const clients = [];
  for (const { pass } of pupils) clients.push(await join(url, { code: room.code, passes: [pass] }));
  return clients;
}
