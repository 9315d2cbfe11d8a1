import { useLayoutEffect, useState } from 'preact/hooks';
import { LocalGame, type Mode } from './local-game.js';
import type { Save } from './save.js';

/** Carries on with the mode's saved game, or else deals one. It runs while the screen is on show. */
export function useGame<Notes>(mode: Mode<Notes>, deal: () => Save<Notes>): LocalGame<Notes> {
  const [game] = useState(() => new LocalGame(mode, mode.place?.read() ?? deal()));
  useLayoutEffect(() => game.play(), [game]);
  return game;
}
