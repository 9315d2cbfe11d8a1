import type { JSX } from 'preact';
import type { BotLevel } from '../../match/setup.js';
import { FACES, SEAT_COLOURS, type Look, type SeatColour } from '../../protocol/face.js';
import './face.css';

const BOT_FACES: Record<BotLevel, string> = { snail: '🐌', rabbit: '🐰', fox: '🦊', falcon: '🦅' };

/** A person's look, a bot at a table, a bot's level alone, or a team. */
export type Appearance =
  | Look
  | { readonly bot: BotLevel; readonly colour: SeatColour }
  | BotLevel
  | { readonly emblem: string };

export function colourOf(who: Appearance): string {
  if (typeof who === 'string') return 'var(--steel)';
  return 'emblem' in who ? 'var(--slate)' : SEAT_COLOURS[who.colour];
}

/**
 * A person is a disc in their colour, and a bot a screen with an aerial, so that a child who
 * cannot read tells them all apart. It is 1.6em wide. A name must stand beside it.
 */
export function Face({ of: who }: { of: Appearance }): JSX.Element {
  const face = typeof who === 'string' ? { bot: who } : who;
  return (
    <span
      class={'bot' in face ? 'face bot' : 'face'}
      style={{ '--seat': colourOf(who) }}
      aria-hidden="true"
    >
      {'bot' in face ? BOT_FACES[face.bot] : 'emblem' in face ? face.emblem : FACES[face.face]}
    </span>
  );
}
