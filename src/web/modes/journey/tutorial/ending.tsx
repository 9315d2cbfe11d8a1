import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { navigate } from '../../../platform/navigation.js';
import { appWords } from '../../../platform/words.js';
import { StarRow } from '../../../play/solo/parts.js';
import { soloWords } from '../../../play/solo/words.js';
import { Button } from '../../../ui/button.js';
import { cue } from '../../../ui/cue.js';
import { throwConfetti } from '../../../ui/flourishes.js';
import { LayersPicture } from '../../../ui/pictures/layers.js';
import { PatternPicture } from '../../../ui/pictures/pattern.js';
import { Icon } from '../../../ui/icon.js';
import { Page } from '../../../ui/page.js';
import { tutorialWords } from './guide.js';
import { CARD, SOLUTION } from './steps.js';

export function Ending({ won, onReplay }: { won: boolean; onReplay: () => void }): JSX.Element {
  const [t, app] = [tutorialWords.value, appWords.value];
  useEffect(() => {
    if (!won) return;
    cue('right');
    throwConfetti();
  }, [won]);
  return (
    <Page title={won ? t.won : t.skipped} back="#/journey" class="lesson-end">
      <div class="built">
        <LayersPicture layout={SOLUTION} />
        <Icon icon="M5 9h14M5 15h14" />
        <PatternPicture pattern={CARD.pattern} />
      </div>
      {won && <StarRow stars={3} />}
      <p>{t.race}</p>
      <Button primary icon="play" onClick={() => navigate('journey/first-steps/2', true)}>
        {soloWords.value.practice.next}
      </Button>
      <div class="row">
        <Button onClick={() => navigate('play', true)}>{app.play}</Button>
        <Button icon="undo" onClick={onReplay}>
          {t.replay}
        </Button>
        <Button href="#/rules">{app.more.rules.name}</Button>
      </div>
    </Page>
  );
}
