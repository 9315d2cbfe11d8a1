import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import { Switch } from '../../ui/choice.js';
import { PRESET_LABELS } from '../../ui/fields/handicap-choice.js';
import { PRESETS } from '../../ui/fields/presets.js';
import { chooseChild, useChild } from './child.js';

/** The Child handicap, where a parent looks for it in solo play. */
export function ChildSwitch(): JSX.Element {
  return <ChildField on={useChild().value} onChange={chooseChild} />;
}

export function ChildField(props: { on: boolean; onChange: (on: boolean) => void }): JSX.Element {
  const label = `${PRESETS.child.face} ${say(PRESET_LABELS.child)}`;
  return (
    <div>
      <Switch label={label} {...props} />
      <p class="quiet">{t`No clock, and outlines on the card in the journey, in practice and against bots.`}</p>
    </div>
  );
}
