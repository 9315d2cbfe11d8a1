import { DECK_LIMITS } from '../../../cards/deck-fault.js';
import { checksum } from '../../../cards/random.js';
import { SET_NAMES, type SetName } from '../../../rules/kumi.js';
import { NotationError } from '../../../rules/notation-error.js';
import { parsePattern, type Pattern } from '../../../rules/pattern.js';
import { decode } from '../../../text/decode.js';

const FORMAT = '1';

export const LINK_LIMITS = { cards: 500, length: 30_000 } as const;

/** What `#/deck/…` holds. A single card is a deck of one, without a title. */
export interface LinkedDeck {
  readonly title: string | null;
  readonly set: SetName;
  readonly cards: readonly { readonly name: string | null; readonly pattern: Pattern }[];
}

export type LinkFault = 'damaged' | 'newer' | 'too-large';

/** `FORMAT.SET.TITLE.PATTERN.NAME…CHECKSUM` (docs/formats.md), or `undefined` beyond the limits. */
export function formatDeckLink({ title, set, cards }: LinkedDeck): string | undefined {
  if (cards.length > LINK_LIMITS.cards) return undefined;
  const fields = cards.flatMap(({ name, pattern }) => [packPattern(pattern), packText(name)]);
  const body = [FORMAT, set, packText(title), ...fields].join('.');
  const link = `${body}.${checksumOf(body)}`;
  return link.length > LINK_LIMITS.length ? undefined : link;
}

/** Never throws. The cards are well formed, but need not be buildable. */
export function parseDeckLink(link: string): LinkedDeck | { readonly fault: LinkFault } {
  if (link.length > LINK_LIMITS.length) return { fault: 'too-large' };
  const [format = '', setName, title = '', ...fields] = link.split('.');
  if (/^\d{1,3}$/.test(format) && Number(format) > Number(FORMAT)) return { fault: 'newer' };
  const set = SET_NAMES.find((name) => name === setName);
  const count = Math.floor(fields.length / 2);
  if (count > LINK_LIMITS.cards) return { fault: 'too-large' };
  if (!set || count === 0) return { fault: 'damaged' };
  try {
    const cards = Array.from({ length: count }, (_, i) => ({
      name: unpackText(fields[2 * i + 1] ?? ''),
      pattern: unpackPattern(fields[2 * i] ?? ''),
    }));
    const deck = { title: unpackText(title), set, cards };
    // A deck has one link, so writing it again checks the checksum and every field at once.
    return formatDeckLink(deck) === link ? deck : { fault: 'damaged' };
  } catch (error) {
    if (error instanceof NotationError || error instanceof DOMException)
      return { fault: 'damaged' };
    throw error;
  }
}

/** Letters and digits come last, since messaging apps take final punctuation off a link. */
function checksumOf(body: string): string {
  return checksum(body).toString(36);
}

function packPattern(pattern: Pattern): string {
  return pattern
    .replace(/\.+(?=\/|$)/g, '')
    .replaceAll('.', 'x')
    .replaceAll('/', '-');
}

function unpackPattern(field: string): Pattern {
  return parsePattern(field.replaceAll('x', '.').replaceAll('-', '/'));
}

/** UTF-8 in base64url. */
function packText(text: string | null): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(text ?? ''));
  return btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpackText(field: string): string | null {
  const binary = atob(field.replaceAll('-', '+').replaceAll('_', '/'));
  const text = decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))) ?? '';
  // Text that the workshop would not have written comes out changed, and so fails the check.
  return Array.from(text).slice(0, DECK_LIMITS.text).join('').trim() || null;
}
