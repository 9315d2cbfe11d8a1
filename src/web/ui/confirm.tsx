import type { JSX } from 'preact';
import { Button } from './button.js';

interface ConfirmProps {
  /** The question, or what would be lost. */
  text: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
}

/** Asks before a step that cannot be undone. The way out takes the focus. */
export function Confirm({ text, yes, no, onYes, onNo }: ConfirmProps): JSX.Element {
  return (
    <div class="room-confirm stack" role="group" aria-label={text}>
      <p aria-live="polite">{text}</p>
      <div class="row">
        <Button ref={focus} onClick={onNo}>
          {no}
        </Button>
        <Button primary onClick={onYes}>
          {yes}
        </Button>
      </div>
    </div>
  );
}

function focus(button: HTMLElement | null): void {
  button?.focus();
}
