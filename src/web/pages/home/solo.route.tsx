import type { JSX } from 'preact';
import { appWords } from '../../platform/words.js';
import { Hall } from './hall.js';

export default function Solo(): JSX.Element {
  return (
    <Hall
      title={appWords.value.doors.solo}
      places={['journey', 'practice', 'sprint', 'setup', 'progress']}
    />
  );
}
