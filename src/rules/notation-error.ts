/** Text that is not a pattern, a layout or a set. The message names the cause. */
export class NotationError extends Error {
  override name = 'NotationError';
}

/** Quotes a user's text for a message: short, on one line, and free of control characters. */
export function quote(text: string): string {
  const shown = text.length > 24 ? `${text.slice(0, 24)}…` : text;
  const escaped = shown.replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (char) => `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`,
  );
  return `"${escaped}"`;
}
