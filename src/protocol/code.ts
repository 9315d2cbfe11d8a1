/** No digits and no I, L, O, Q or U, which look like others; no vowels, so that no word is spelt. */
export const CODE_LETTERS = 'BCDFGHJKMNPRSTVWXZ';
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** A room's code as a person typed it, in any case or width and with any spaces or dashes. */
export function parseCode(text: string): string | null {
  // Normalising a long run of accents takes quadratic time.
  if (text.length > 100 * CODE_LENGTH) return null;
  const code = text
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
  return CODE.test(code) ? code : null;
}

/** In two groups, for reading aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
