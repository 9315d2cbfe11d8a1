import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_NAME, nameFault, tidy } from '../../../protocol/name.js';
import './name-field.css';

/** Empty where the screen should word a name itself. */
export function usableName(typed: string): string {
  return nameFault(typed) ? '' : tidy(typed);
}

interface NameFieldProps {
  /** The seat, where several names are asked for. */
  number?: number;
  /** Shown in the empty field. */
  fallback: string;
  value: string;
  onChange: (value: string) => void;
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
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <p id={faultId} aria-live="polite">
        {fault}
      </p>
    </div>
  );
}
