import type { Look } from '../../protocol/face.js';
import { lookName } from './look-name.js';

/** The name that a player of this device gave, or else that of their look. */
export function playerName({ name, look }: { name: string; look: Look }): string {
  return name || lookName(look);
}
