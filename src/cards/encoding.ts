/** Windows-1252's bytes 0x80 to 0x9f. Some versions of Node decode them as control characters. */
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

/** The encodings offered for a file that is not Unicode, by their labels for `TextDecoder`. */
export const ENCODING_NAMES: Readonly<Record<string, string>> = {
  'windows-1252': 'Windows-1252',
  shift_jis: 'Shift JIS',
  'utf-8': 'UTF-8',
  macintosh: 'Mac Roman',
  'euc-jp': 'EUC-JP',
  'windows-1250': 'Windows-1250',
  'windows-1251': 'Windows-1251',
  gbk: 'GBK',
  big5: 'Big5',
  'euc-kr': 'EUC-KR',
};

/** The text of a file. Bytes that cannot be read become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding = guessEncoding(bytes).encoding): string {
  return encoding === 'windows-1252' ? windows1252(bytes) : new TextDecoder(encoding).decode(bytes);
}

/**
 * Only sound Unicode is sure: any other guess must be shown to the user. A deck has too few words
 * for a statistical detector, which misreads small files that these rules read rightly.
 */
export function guessEncoding(bytes: Uint8Array): { encoding: string; isSure: boolean } {
  const utf16 = utf16Of(bytes);
  if (utf16) return { encoding: utf16, isSure: true };

  const utf8 = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const again = new TextEncoder().encode(utf8);
  if (utf8.startsWith('\ufeff') || again.every((byte, i) => byte === bytes[i])) {
    return { encoding: 'utf-8', isSure: true };
  }
  const bad = utf8.split('\ufffd').length - 1;
  const good = utf8.replace(/[\p{ASCII}\ufffd]/gu, '').length;
  // Mostly good UTF-8 is damaged UTF-8: another encoding would garble every name in it.
  const encoding = good > bad ? 'utf-8' : isShiftJis(bytes) ? 'shift_jis' : 'windows-1252';
  return { encoding, isSure: false };
}

/** By the byte-order mark, or else by the zero byte that goes with every ASCII character. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = (parity: number): number =>
    bytes.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) <= bytes.length / 8) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function windows1252(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join(
    '',
  );
}

/** What Japanese spreadsheets save. `é` and a letter also spell a kanji, so it takes more proof. */
function isShiftJis(bytes: Uint8Array): boolean {
  const text = new TextDecoder('shift_jis').decode(bytes);
  const isProven = /[ぁ-ヶ]/.test(text) || windows1252(bytes).includes('\ufffd');
  return isProven && !text.includes('\ufffd');
}
