import { unfenced } from '../text/direction.js';

/** Users' text with every character that could move the cursor or reorder a line spelt out. */
export function plain(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** `plain` writes JSON's own escapes, so the values stay the same. */
export function printJson(value: unknown): void {
  print(plain(JSON.stringify(value)));
}

/** One line on standard error, without the fences that a message puts round right-to-left text. */
export function warn(message: string): void {
  process.stderr.write(`kumi: ${plain(unfenced(message))}\n`);
}

/** Shows how far a long job is, on a terminal only. The line is wiped when `done` is `total`. */
export function showProgress(label: string, done: number, total: number): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  if (done >= total) process.stderr.write('\r\x1b[K');
  else if (done % Math.ceil(total / 100) === 0) process.stderr.write(`\r${label} ${done}/${total}`);
}

/** The text that ends a command's help: `.addHelpText('after', examples('kumi solve MVC'))`. */
export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
