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

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A whole number, typed or stepped. One outside the limits becomes the nearest inside them. */
export function Stepper({ label, note, min, max, value, onChange }: StepperProps): JSX.Element {
  const id = useId();
  const within = (wanted: number): number =>
    Number.isNaN(wanted) ? value : Math.min(max, Math.max(min, Math.round(wanted)));
  const take = (field: HTMLInputElement, step = 0): void => {
    const taken = within(parseFloat(field.value.normalize('NFKC')) + step);
    // If the value stays as it was, nothing else would replace what was typed.
    field.value = String(taken);
    onChange(taken);
  };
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
        // Not `type="number"`, to which most browsers give nothing for full-width digits.
        type="text"
        role="spinbutton"
        inputMode="numeric"
        autocomplete="off"
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={value}
        value={value}
        onChange={({ currentTarget }) => take(currentTarget)}
        onKeyDown={(event) => {
          const step = ARROW_STEPS[event.key];
          if (!step || event.isComposing) return;
          event.preventDefault();
          take(event.currentTarget, step);
        }}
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
