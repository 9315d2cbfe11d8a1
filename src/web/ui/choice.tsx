import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './choice.css';

interface ChoiceProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  show: (option: T) => ComponentChildren;
  onChange: (option: T) => void;
  disabled?: boolean;
}

/** One of a few, side by side. Real radio buttons lie over the labels. */
export function Choice<T>(props: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" disabled={props.disabled}>
      <legend>{props.label}</legend>
      <div>
        {props.options.map((option) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            <span>{props.show(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
  disabled?: boolean;
}

export function Switch({ label, on, onChange, disabled }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={on}
        disabled={disabled}
        onChange={() => onChange(!on)}
      />
    </label>
  );
}
