import type { Look } from '../../protocol/face.js';
import { lookText } from '../../text/look/index.js';
import { namesText } from '../../text/names/index.js';
import { words } from '../platform/words.js';

const lookWords = words(lookText);
const nameWords = words(namesText);

/** A generated name, like "Mint Panda". Each reader sees it in their own language. */
export function lookName({ face, colour }: Look): string {
  const t = nameWords.value;
  return t.name(lookWords.value.colours[colour], t.faces[face]);
}
