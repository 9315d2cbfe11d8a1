import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import './choice.css';
import { useGuard } from './second-press.js';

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
          <Tick
            key={String(option)}
            type="radio"
            name={name}
            checked={option === props.value}
            onChange={() => props.onChange(option)}
            after={<span>{props.show(option)}</span>}
          />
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
    <Tick
      class="switch"
      role="switch"
      checked={on}
      disabled={disabled}
      onChange={() => onChange(!on)}
    >
      {label}
    </Tick>
  );
}

interface TickProps {
  checked: boolean;
  onChange: () => void;
  type?: 'checkbox' | 'radio';
  role?: 'switch';
  name?: string;
  disabled?: boolean;
  class?: string;
  /** Before the box. */
  children?: ComponentChildren;
  after?: ComponentChildren;
}

/** A checkbox or a radio button, inside its label. */
export function Tick({ class: classes, children, after, ...input }: TickProps): JSX.Element {
  const label = useRef<HTMLLabelElement>(null);
  const [held, guard] = useGuard(label);
  return (
    <label ref={label} class={classes} {...guard}>
      {children}
      <input {...({ type: 'checkbox', ...input } as InputHTMLAttributes)} aria-disabled={held} />
      {after}
    </label>
  );
}
