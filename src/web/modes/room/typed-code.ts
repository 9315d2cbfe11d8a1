// A room's code or a pass as it is typed, also with the keyboard left in another script.
import { CODE_LENGTH, CODE_LETTERS } from '../../../protocol/code.js';
import { PASS_LENGTH } from '../../../protocol/pass.js';
import { targetIn } from '../../platform/link.js';

/** What the keys of `CODE_LETTERS` give, in their order. A space is a key that gives no such sign. */
const LAYOUTS = [
  'こそしはきくまのもみせすとかひてさつ', // Japanese kana
  'こそしはきくまのもみせすとかひてさっ', // The same with Shift
  'исвапрольтзкыемцчя', // Russian
  'исвапрольтзкіемцчя', // Ukrainian
  'βψδφγηξκμνπρστωςχζ', // Greek
  'вс   н км р  т  х ', // Cyrillic letters that were chosen for their looks
];

/** What Japanese input makes of consonants in a row, apart from doubled ones. */
const ROMAJI: Readonly<Record<string, readonly string[]>> = {
  ん: ['n', 'nn', 'xn'],
  '←': ['zh'],
  '↓': ['zj'],
  '↑': ['zk'],
};

/** Spaces, dashes, the full stop that a phone makes of two spaces, and Pinyin's marks. */
const SEPARATORS = /[\s\p{Pd}ー'’.,。、]/gu;

const CODE_ALONE = new RegExp(`^[${CODE_LETTERS}]+$`, 'i');

export type TypingFault = 'keyboard' | 'no-code' | 'no-pass';
export type TypedTarget = { readonly route: string } | { readonly fault: TypingFault };

/** Where a typed or pasted text leads. A text that could be two codes leads to neither. */
export function readTyped(text: string): TypedTarget {
  const route = targetIn(text);
  // Whatever is longer is a sentence, and its script is nobody's mistake.
  if (text.length > 3 * PASS_LENGTH) return route ? { route } : { fault: 'no-code' };
  const signs = Array.from(hiragana(text.normalize('NFKC')).replace(SEPARATORS, ''), (sign) =>
    sign.toLowerCase(),
  );
  const isPass = looksLikePass(signs);
  // Two groups of a pass that is cut or mistyped would read as a room's code.
  if (route && !(isPass && route.startsWith('room/'))) return { route };
  const readings = [...LAYOUTS.map((layout) => byKeys(signs, layout)), ...byRomaji(signs)];
  const codes = readings.filter((reading) => CODE_ALONE.test(reading));
  const [found, other] = new Set(codes.flatMap((code) => targetIn(code) ?? []));
  if (found && !other) return { route: found };
  const isOtherScript = signs.some((sign) => sign in ROMAJI || /[^\P{L}\p{sc=Latin}]/u.test(sign));
  return { fault: isOtherScript ? 'keyboard' : isPass ? 'no-pass' : 'no-code' };
}

/** Longer than a room's code, with fewer other letters than words would add. */
function looksLikePass(signs: readonly string[]): boolean {
  const beyond = signs.length - CODE_LENGTH;
  const strays = signs.filter((sign) => !CODE_ALONE.test(sign));
  return beyond > 0 && strays.length <= beyond / 4 && strays.every((sign) => /\w/.test(sign));
}

function hiragana(text: string): string {
  return text.replace(/[ァ-ン]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

function byKeys(signs: readonly string[], layout: string): string {
  return signs.map((sign) => CODE_LETTERS[layout.indexOf(sign)] ?? '?').join('');
}

/** Every run of keys that Japanese input may have turned into these signs. */
function byRomaji(signs: readonly string[]): string[] {
  if (signs.length > PASS_LENGTH) return [];
  return signs.reduceRight(
    (rests, sign) =>
      rests
        .flatMap((rest) => keysFor(sign, rest).map((keys) => keys + rest))
        .filter((keys) => keys.length <= PASS_LENGTH),
    [''],
  );
}

function keysFor(sign: string, rest: string): readonly string[] {
  // The small tsu doubles the next letter, and is also the T of "tch".
  if (sign === 'っ') return [rest[0] ?? sign, ...(rest.startsWith('ch') ? ['t'] : [])];
  // Some input methods follow the spelling of "shimbun".
  const asM = sign === 'ん' && /^[bp]/.test(rest) ? ['m'] : [];
  return [...(ROMAJI[sign] ?? [sign]), ...asM];
}
