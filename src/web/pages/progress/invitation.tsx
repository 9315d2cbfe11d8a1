import type { JSX } from 'preact';
import { EXAMPLE_CARD } from '../../../art/examples.js';
import { appWords } from '../../platform/words.js';
import { Button } from '../../ui/button.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { progressWords } from './words.js';

/** What a player sees who has nothing to show yet. */
export function Invitation(): JSX.Element {
  const [t, app] = [progressWords.value.empty, appWords.value];
  return (
    <section class="panel stack invitation">
      <PatternPicture pattern={EXAMPLE_CARD} />
      <h2>{t.heading}</h2>
      <p>{t.about}</p>
      <Button primary icon="play" href="#/play">
        {app.play}
      </Button>
      <div class="row">
        {(['daily', 'practice'] as const).map((mode) => (
          <Button key={mode} href={`#/${mode}`}>
            {app.modes[mode]}
          </Button>
        ))}
      </div>
    </section>
  );
}
