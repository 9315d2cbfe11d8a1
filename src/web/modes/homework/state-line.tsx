import { msg } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import { STATE_ICONS } from '../../play/homework/pictures.js';
import { Icon } from '../../ui/icon.js';
import './state-line.css';

type Finished = keyof typeof STATE_ICONS;

export const STATE_LABELS = {
  arrived: msg`Your teacher has it`,
  waiting: msg`Saved here, and waiting to be sent`,
  refused: msg`Could not be sent. Tell your teacher`,
};

export function StateBadge({ state }: { state: Finished }): JSX.Element {
  return (
    <span class={`homework-badge ${state}`}>
      <Icon icon={STATE_ICONS[state]} />
    </span>
  );
}

/** Whether a result has arrived, by picture and word (K5). */
export function StateLine({
  state,
  text,
}: {
  state: Finished;
  text?: string | undefined;
}): JSX.Element {
  return (
    <p class="homework-state">
      <StateBadge state={state} />
      {text ?? say(STATE_LABELS[state])}
    </p>
  );
}
