import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.js';
import './confirm.css';

interface ConfirmProps {
  /** The question, or what would be lost. */
  text: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
  /** A choice that goes with the step. */
  children?: ComponentChildren;
}

/** Asks before a step that cannot be undone. The way out takes the focus. */
export function Confirm({ text, yes, no, onYes, onNo, children }: ConfirmProps): JSX.Element {
  return (
    <div class="confirm stack" role="group" aria-label={text}>
      <p aria-live="polite">{text}</p>
      {children}
      <div class="row">
        {/* A dialog that is still opening gives the focus to `autofocus`. */}
        <Button autofocus ref={focus} onClick={onNo}>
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
