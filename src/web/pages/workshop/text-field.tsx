import type { JSX } from 'preact';
import { DECK_LIMITS } from '../../../cards/deck-fault.js';

interface TextFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Takes the focus as its dialog opens. */
  autofocus?: boolean;
}

/** A card's name or a deck's title, no longer than a deck file allows. */
export function TextField({ label, value, onChange, autofocus }: TextFieldProps): JSX.Element {
  return (
    <input
      class="field"
      type="text"
      dir="auto"
      aria-label={label}
      placeholder={label}
      maxLength={DECK_LIMITS.text}
      autocomplete="off"
      autofocus={autofocus}
      enterkeyhint="done"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
