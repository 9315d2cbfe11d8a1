import { PATHS, type Created } from '../../src/protocol/http.js';
import { ask, join, type TestClient } from './client.js';

/** Presses "Race now" as the page does: whoever finds the race begun without them asks again. */
export async function raceNow(url: string, request: object = {}): Promise<TestClient> {
  for (;;) {
    const client = await join(url, await ask<Created>(url, PATHS.race, request));
    if (client.room.you !== null) return client;
    await client.drop();
  }
}
