/** In characters as people see them: a family emoji is one. */
export const MAX_NAME = 20;

export type NameFault = 'name-blank' | 'name-too-long';

/** For each character: room for the longest emoji, but not for a tower of accents. */
const UNITS = 16;
/** Beyond this, a name is refused before any work is done on it. */
const MAX_UNTIDY = 16 * UNITS * MAX_NAME;
const TOWER = /\p{M}{9}/u;
export const VISIBLE = /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** Text on one line, without the controls that could reorder what stands beside it. */
export function tidy(text: string): string {
  return text
    .replace(/[\p{Bidi_Control}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Why a player cannot have this name, if they cannot. A good one is kept as `tidy` gives it. */
export function nameFault(text: string, most: number = MAX_NAME): NameFault | null {
  if (text.length > MAX_UNTIDY) return 'name-too-long';
  const name = tidy(text);
  if (!VISIBLE.test(name)) return 'name-blank';
  if (name.length > UNITS * most || TOWER.test(name)) return 'name-too-long';
  return lengthOf(name) > most ? 'name-too-long' : null;
}

/** The same for names that differ only in case, width or unseen characters. */
export function nameKey(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .trim();
}

function lengthOf(name: string): number {
  // Firefox before 125 has no segmenter, and leaves the count to the server.
  return 'Segmenter' in Intl ? Array.from(new Intl.Segmenter().segment(name)).length : 0;
}
