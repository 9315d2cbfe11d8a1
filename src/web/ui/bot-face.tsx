import type { JSX } from 'preact';
import type { BotLevel } from '../../match/setup.js';
import { Face } from './face.js';

export function BotFace({ level }: { level: BotLevel }): JSX.Element {
  return <Face of={level} />;
}
