import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { navigate } from '../app/router.js';
import { appWords } from '../app/words.js';
import { cue } from '../feel/cue.js';
import { throwConfetti } from '../feel/flourishes.js';
import { LayersPicture } from '../pictures/layers.js';
import { PatternPicture } from '../pictures/pattern.js';
import { Icon } from '../ui/icon.js';
import { Page } from '../ui/page.js';
import { tutorialWords } from './coach.js';
import { CARD, SOLUTION } from './steps.js';

export function Ending({ won, onReplay }: { won: boolean; onReplay: () => void }): JSX.Element {
  const [t, app] = [tutorialWords.value, appWords.value];
  useEffect(() => {
    if (!won) return;
    cue('right');
    throwConfetti();
  }, [won]);
  return (
    <Page title={won ? t.won : t.skipped} class="lesson-end">
      <div class="built">
        <LayersPicture layout={SOLUTION} />
        <Icon icon="M5 9h14M5 15h14" />
        <PatternPicture pattern={CARD.pattern} />
      </div>
      <p>{t.race}</p>
      <button class="button primary" onClick={() => navigate('play', true)}>
        <Icon icon="play" />
        {app.play}
      </button>
      <div class="row">
        <button class="button" onClick={onReplay}>
          <Icon icon="undo" />
          {t.replay}
        </button>
        <a class="button" href="#/rules">
          {app.more.rules.name}
        </a>
      </div>
    </Page>
  );
}
