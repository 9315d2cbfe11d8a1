// In a browser this entry is the browser's own decoder. Node 20's misreads Windows-1252.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/**
 * The text of some bytes, or `undefined` if any of them is wrong for the encoding. A byte-order
 * mark overrules `encoding`, as on the web. Nothing is guessed.
 */
export function decode(bytes: Uint8Array, encoding = 'utf-8'): string | undefined {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}
