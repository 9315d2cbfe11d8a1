import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { CLASS_LIMITS } from '../../../../protocol/class.js';
import { nameFault } from '../../../../protocol/name.js';

interface LineFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Shown in the empty field, which may then stay empty. */
  fallback?: string;
}

/** A pupil's name or a class's title. One that cannot be kept keeps its form from being sent. */
export function LineField({ label, value, onChange, fallback }: LineFieldProps): JSX.Element {
  const id = useId();
  const faults = {
    'name-too-long': t`A name can have ${{ most: CLASS_LIMITS.name }} characters at most.`,
    'name-blank': fallback ? '' : t`A name needs at least one letter or picture.`,
  };
  const found = nameFault(value, CLASS_LIMITS.name);
  const fault = found ? faults[found] : '';
  return (
    <div class="class-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        ref={(input) => input?.setCustomValidity(fault)}
        type="text"
        dir="auto"
        spellcheck={false}
        autocomplete="off"
        placeholder={fallback}
        aria-invalid={fault !== ''}
        aria-describedby={`${id}-fault`}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <small id={`${id}-fault`} class="class-fault" aria-live="polite">
        {fault}
      </small>
    </div>
  );
}
