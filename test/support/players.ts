import { vi } from 'vitest';
import { openTab } from './storage.js';

/**
 * Opens the game in a fake page, as `main.tsx` does. A tab that is opened with the `session` of an
 * earlier one is a reload of it.
 */
export async function openGame(session = new Map()) {
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => session.get(key) ?? null,
    setItem: (key, text) => session.set(key, text),
  });
  const game = await openTab(async () => ({
    ...(await import('../../src/web/platform/storage.js')),
    ...(await import('../../src/web/data/players/players.js')),
    ...(await import('../../src/web/data/players/presence.js')),
    ...(await import('../../src/web/data/preferences.js')),
    ...(await import('../../src/web/data/progress/store.js')),
    ...(await import('../../src/web/play/players/roster.js')),
    ...(await import('../../src/web/play/players/handicap.js')),
    ...(await import('../../src/web/play/local/plan.js')),
    ...(await import('../../src/web/play/local/use-local-match.js')),
  }));
  game.findPresentPlayer();
  const add = (name = '') => game.addPlayer({ name, look: game.freeLook() });
  return { ...game, session, add };
}
