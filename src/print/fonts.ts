export type Script = 'latin' | 'cyrillic' | 'japanese';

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
  cyrillic: () => import('./pdf-font-cyrillic.js'),
  japanese: () => import('./pdf-font-japanese.js'),
};

/** The characters for which a script's faces are loaded, beside the Latin ones. */
const CHARACTERS: [Script, RegExp][] = [
  ['cyrillic', /[\p{sc=Cyrillic}№₴]/u],
  ['japanese', /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u30ff\uff01-\uff9f]/u],
];

export const bundledFonts: FontSource = async (script) =>
  (await CHUNKS[script]()).default.map(({ regular, bold }) => ({
    regular: bytesOf(regular),
    bold: bold === undefined ? undefined : bytesOf(bold),
  }));

export function scriptsOf(texts: readonly string[]): Script[] {
  const needed = CHARACTERS.filter(([, characters]) => texts.some((text) => characters.test(text)));
  return ['latin', ...needed.map(([script]) => script)];
}

/** Not by `fetch`, which a content security policy refuses for `data:` addresses. */
function bytesOf(dataUrl: string): Uint8Array {
  const binary = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  return new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
}
