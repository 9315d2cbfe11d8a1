import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { packOf, SET_NAMES, type SetName } from '../../../rules/kumi.js';
import { SET_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { Choice } from '../../ui/choice.js';
import { KumiPicture } from '../../ui/pictures/kumi.js';
import './set-up.css';

interface SetFieldProps {
  value: SetName;
  onChange: (set: SetName) => void;
}

/** The set, shown by its six Kumi. */
export function SetField(props: SetFieldProps): JSX.Element {
  const show = (set: SetName): JSX.Element => (
    <>
      <span class="pack">
        {packOf(set).map((tints, i) => (
          <KumiPicture key={i} tints={tints} />
        ))}
      </span>
      {say(SET_LABELS[set])}
    </>
  );
  return <Choice label={t`Kumi`} options={SET_NAMES} show={show} {...props} />;
}
