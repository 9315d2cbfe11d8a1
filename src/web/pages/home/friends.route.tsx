import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Hall } from './hall.js';
import { RaceDoor } from './race-door.js';
import { WaysBack } from './ways-back.js';

export default function Friends(): JSX.Element {
  return (
    <Hall
      title={t`Together`}
      places={['together', 'party']}
      before={
        <div class="row">
          <WaysBack />
        </div>
      }
    >
      <RaceDoor />
    </Hall>
  );
}
