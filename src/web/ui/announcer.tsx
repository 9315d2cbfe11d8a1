import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const KEPT = 6;
const lines = signal<readonly { id: number; text: string }[]>([]);
let lastId = 0;

/** Has a screen reader say something, once. */
export function announce(text: string): void {
  lines.value = [...lines.peek().slice(1 - KEPT), { id: ++lastId, text }];
}

/** Lines are added, not replaced, so that the same words twice are said twice. */
export function Announcer(): JSX.Element {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
