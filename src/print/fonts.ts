export type Script = 'latin' | 'japanese';

/** WOFF files: pdfkit fails on most WOFF2 files, and on some only once the PDF is ended. */
export interface Face {
  readonly regular: Uint8Array;
  readonly bold?: Uint8Array;
}

/** Gives a script's faces, in the order in which they are tried for a character. */
export type FontSource = (script: Script) => Promise<Face[]>;

// The fonts lie inside chunks of the build, so Node and browsers find them in the same way.
const CHUNKS: Record<Script, () => Promise<{ default: { regular: string; bold?: string }[] }>> = {
  latin: () => import('./pdf-font-latin.js'),
  japanese: () => import('./pdf-font-japanese.js'),
};

const JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u30ff\uff01-\uff9f]/u;

export const bundledFonts: FontSource = async (script) =>
  (await CHUNKS[script]()).default.map(({ regular, bold }) => ({
    regular: bytesOf(regular),
    bold: bold === undefined ? undefined : bytesOf(bold),
  }));

export function scriptsOf(texts: readonly string[]): Script[] {
  return texts.some((text) => JAPANESE.test(text)) ? ['latin', 'japanese'] : ['latin'];
}

/** Not by `fetch`, which a content security policy refuses for `data:` addresses. */
function bytesOf(dataUrl: string): Uint8Array {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}
