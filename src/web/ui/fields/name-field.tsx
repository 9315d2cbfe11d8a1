import { t } from '@lingui/core/macro';
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_NAME, nameFault, tidy } from '../../../protocol/name.js';
import './name-field.css';

/** Empty where the screen should word a name itself. */
export function usableName(typed: string, most: number = MAX_NAME): string {
  return nameFault(typed, most) ? '' : tidy(typed);
}

interface NameFieldProps {
  /** The seat, where several names are asked for. */
  number?: number;
  /** Shown in the empty field. */
  fallback: string;
  value: string;
  onChange: (value: string) => void;
}

/** Safari ends a composition before its Enter arrives, and marks that key only by this code. */
const COMPOSING = 229;

/** Among several names, Enter leads to the next, and from the last to the main button. */
function moveOnByEnter(event: TargetedKeyboardEvent<HTMLInputElement>): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- See `COMPOSING`.
  if (event.key !== 'Enter' || event.isComposing || event.keyCode === COMPOSING) return;
  event.preventDefault();
  const field = event.currentTarget;
  const group = field.closest('form, dialog');
  const stops = [...(group?.querySelectorAll<HTMLElement>('.numbered-name input, .submit') ?? [])];
  stops[stops.indexOf(field) + 1]?.focus();
}

/** An optional name. One that is too long keeps its form from being sent. */
export function NameField({ number, fallback, value, onChange }: NameFieldProps): JSX.Element {
  const fault =
    nameFault(value) === 'name-too-long'
      ? t`A name can have ${{ most: MAX_NAME }} characters at most.`
      : '';
  const faultId = useId();
  return (
    <div class="numbered-name">
      {number !== undefined && <b aria-hidden="true">{number}</b>}
      <input
        class="field"
        ref={(input) => input?.setCustomValidity(fault)}
        type="text"
        dir="auto"
        autocomplete="off"
        aria-label={t`${{ who: fallback }}: name (optional)`}
        aria-invalid={fault !== ''}
        aria-describedby={faultId}
        placeholder={fallback}
        enterkeyhint={number === undefined ? 'done' : 'next'}
        onKeyDown={number === undefined ? undefined : moveOnByEnter}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <p id={faultId} aria-live="polite">
        {fault}
      </p>
    </div>
  );
}
