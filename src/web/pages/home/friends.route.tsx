import type { JSX } from 'preact';
import { appWords } from '../../platform/words.js';
import { Hall } from './hall.js';
import { RaceDoor } from './race-door.js';

export default function Friends(): JSX.Element {
  return (
    <Hall
      title={appWords.value.doors.friends}
      places={['room', 'party', 'join', 'together', 'dealer', 'reports']}
    >
      <RaceDoor />
    </Hall>
  );
}
