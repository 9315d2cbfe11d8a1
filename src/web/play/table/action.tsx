import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.js';
import { widthOf } from '../../ui/fitted-name.js';
import { useSecondsLeft } from './clock.js';
import { isolated, seatName } from './names.js';
import type { Builder } from './builder.js';

/** A longer label, as with a long name in it, is set smaller. */
const MOST_LETTERS = 26;

/** A picture for each kind of action, for a player who cannot read its label. */
const ICONS = {
  call: 'M3 10v4h3l10 5V5L6 10zM7 15l1 5h2.5M19.5 9.5q2 2.5 0 5',
  turn: 'play',
  rematch: 'undo',
  other: 'play',
};

/** The one thing that the round asks of a player now. Without `run`, it cannot be done yet. */
export interface RoundAction {
  readonly kind: 'call' | 'turn' | 'rematch' | 'other';
  readonly label: string;
  /** In the place of its kind's. */
  readonly icon?: string;
  readonly run?: (() => void) | undefined;
}

export function useRoundAction({ table, mayCall, call, finishing }: Builder): RoundAction {
  const view = table.view.value;
  const { phase, paused, own, round } = view;
  const turnIn = useSecondsLeft(view, own?.turnWait);
  const skipIn = useSecondsLeft(view, own?.standing === 'aside' ? own.skipWait : null);

  if (paused) {
    const { pause } = table;
    return pause
      ? { kind: 'other', label: t`Resume`, run: () => pause(false) }
      : { kind: 'other', label: t`Paused` };
  }
  if (finishing.value) {
    return {
      kind: 'other',
      icon: 'back',
      label: t`Back to the result`,
      run: () => (finishing.value = false),
    };
  }
  if (phase === 'over') return { kind: 'rematch', label: t`Rematch`, run: table.rematch };
  if (phase === 'turning') {
    return turnIn === 0
      ? {
          kind: 'turn',
          label: t`Turn over the card`,
          run: () => table.send({ type: 'turn', round }),
        }
      : {
          kind: 'other',
          label: t`Waiting for ${{ name: isolated(seatName(table, view.turner)) }}…`,
        };
  }
  if (skipIn === 0) {
    return {
      kind: 'other',
      icon: 'skip',
      label: t`Skip this card`,
      run: () => table.send({ type: 'skip', round }),
    };
  }
  return { kind: 'call', label: t`Kumi Kumi!`, run: mayCall.value ? call : undefined };
}

/** Always in the same place, apart from the tray. */
export function ActionButton({ action }: { action: RoundAction }): JSX.Element {
  const { kind, label, run, icon = ICONS[kind] } = action;
  return (
    <Button
      // Keyed, so that a press that began on one action cannot end on the next.
      key={label}
      primary
      class={`action ${kind}${widthOf(label) > MOST_LETTERS ? ' wordy' : ''}`}
      icon={kind === 'other' && !run ? undefined : icon}
      call={kind === 'call'}
      disabled={!run}
      multiTouch
      onClick={run}
    >
      {label}
    </Button>
  );
}
