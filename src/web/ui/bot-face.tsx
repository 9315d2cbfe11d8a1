import type { JSX } from 'preact';
import type { BotLevel } from '../../match/setup.js';

const FACES: Record<BotLevel, string> = { snail: '🐌', rabbit: '🐰', fox: '🦊', falcon: '🦅' };

/** So that a child who cannot read knows the bots apart. */
export function BotFace({ level }: { level: BotLevel }): JSX.Element {
  return (
    <span class="face" aria-hidden="true">
      {FACES[level]}
    </span>
  );
}
