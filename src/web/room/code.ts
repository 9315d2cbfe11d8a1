import { parseCode } from '../../protocol/code.js';

/** The code in what was typed or pasted: itself, or a whole invite with a sentence's end stuck on. */
export function codeIn(text: string): string | null {
  const tail = text.split('#/room/').at(-1) ?? '';
  try {
    return parseCode(decodeURIComponent(tail).replace(/[\s/.,;!?)]+$/, ''));
  } catch {
    return null;
  }
}
