import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../../ui/button.js';

interface StepperProps {
  label: string;
  note: string;
  min: number;
  max: number;
  value: number;
  onChange: (value: number) => void;
}

/** A whole number, typed or stepped. One outside the limits becomes the nearest inside them. */
export function Stepper({ label, note, min, max, value, onChange }: StepperProps): JSX.Element {
  const id = useId();
  const within = (wanted: number): number =>
    Number.isNaN(wanted) ? value : Math.min(max, Math.max(min, Math.round(wanted)));
  return (
    <div class="printing-stepper">
      <label for={id}>
        {label}{' '}
        <small class="quiet">
          {note} ({min}–{max})
        </small>
      </label>
      <Button
        round
        icon="M6 12h12"
        label={t`${{ what: label }}: less`}
        onClick={() => onChange(within(value - 1))}
      />
      <input
        class="field"
        id={id}
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        value={value}
        onChange={({ currentTarget }) => onChange(within(currentTarget.valueAsNumber))}
      />
      <Button
        round
        icon="M6 12h12M12 6v12"
        label={t`${{ what: label }}: more`}
        onClick={() => onChange(within(value + 1))}
      />
    </div>
  );
}
