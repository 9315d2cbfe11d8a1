import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button.js';
import { TextField } from './text-field.js';

interface TitleFormProps {
  /** Shown at first, and taken if the field is left empty. */
  title: string;
  onDone: (title: string) => void;
  children?: ComponentChildren;
}

export function TitleForm({ title, onDone, children }: TitleFormProps): JSX.Element {
  const [typed, setTyped] = useState(title);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.select(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onDone(typed.trim() || title);
  };
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <TextField autofocus label={t`Name your deck`} value={typed} onChange={setTyped} />
      {children}
      <Button type="submit" primary icon="check">
        {t`Save`}
      </Button>
    </form>
  );
}
