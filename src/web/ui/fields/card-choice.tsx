import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { LEVELS, type Level } from '../../../cards/card.js';
import { packOf, SET_NAMES, type SetName } from '../../../rules/kumi.js';
import { LEVEL_LABELS, SET_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { KumiPicture } from '../pictures/kumi.js';
import { Choice } from '../choice.js';
import './choices.css';

interface Props<T> {
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

export function SetChoice(props: Props<SetName>): JSX.Element {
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

export function LevelChoice(props: Props<Level | 'mixed'>): JSX.Element {
  return (
    <Choice
      label={t`Cards`}
      options={[...LEVELS, 'mixed']}
      show={(level) => say(LEVEL_LABELS[level])}
      {...props}
    />
  );
}
