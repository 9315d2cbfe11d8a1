import type { ChapterName } from '../../../cards/journey.js';

interface Land {
  /** Of its ground, in degrees. */
  readonly hue: number;
  /** Emoji of version 12 or older. The first is the chapter's sign. */
  readonly scenery: readonly string[];
}

/** How each chapter looks on the map. */
export const LANDS: Record<ChapterName, Land> = {
  'first-steps': { hue: 105, scenery: ['🐣', '🌼', '🌳', '🐞', '🌷'] },
  mixing: { hue: 335, scenery: ['🎨', '🍭', '🌈', '🧁', '🍬'] },
  chains: { hue: 150, scenery: ['🐒', '🌴', '🦜', '🍌', '🌺'] },
  hidden: { hue: 38, scenery: ['🐫', '🌵', '🏺', '🦎', '💎'] },
  rings: { hue: 200, scenery: ['🐙', '🐠', '🐳', '🐚', '⛵'] },
  mirrors: { hue: 180, scenery: ['🐧', '⛄', '🏔️', '❄️', '🧊'] },
  mystery: { hue: 275, scenery: ['🔮', '🦉', '🏰', '🍄', '🦇'] },
  'two-tone': { hue: 55, scenery: ['🎪', '🎈', '🎡', '🦓', '🍿'] },
  memory: { hue: 232, scenery: ['🌙', '🚀', '🪐', '🛸', '🔭'] },
  expert: { hue: 10, scenery: ['🌋', '🔥', '🐉', '🦖', '👑'] },
};
