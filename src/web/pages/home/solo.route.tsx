import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { ChildSwitch } from '../../play/solo/child-switch.js';
import { Hall } from './hall.js';

export default function Solo(): JSX.Element {
  return (
    <Hall
      title={t`Solo`}
      places={['journey', 'practice', 'sprint']}
      after={
        <div class="panel">
          <ChildSwitch />
        </div>
      }
    />
  );
}
