import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';

interface AskFirstProps {
  label: string;
  /** What the step costs. With `null` it costs nothing, and one tap takes it. */
  warning: string | null;
  /** The button that agrees, if it does not repeat the label. */
  yes?: string;
  onYes: () => void;
  primary?: boolean;
  disabled?: boolean;
  icon?: string;
  class?: string;
  'aria-expanded'?: boolean;
  /** A choice that goes with the step. */
  children?: ComponentChildren;
}

/** A button that gives way to a question, and comes back with the focus once that is answered. */
export function AskFirst(props: AskFirstProps): JSX.Element {
  const { label, warning, yes = label, onYes, children, ...look } = props;
  const [step, setStep] = useState<'new' | 'asking' | 'answered'>('new');
  const button = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (step === 'answered') button.current?.focus();
  }, [step]);

  if (step !== 'asking' || warning === null) {
    return (
      <Button {...look} ref={button} onClick={warning === null ? onYes : () => setStep('asking')}>
        {label}
      </Button>
    );
  }
  return (
    <Confirm
      text={warning}
      yes={yes}
      no={t`Cancel`}
      onYes={() => {
        setStep('answered');
        onYes();
      }}
      onNo={() => setStep('answered')}
    >
      {children}
    </Confirm>
  );
}
