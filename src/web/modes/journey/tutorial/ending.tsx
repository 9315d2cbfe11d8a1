import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { navigate } from '../../../platform/navigation.js';
import { readAloud } from '../../../play/aloud/read-aloud.js';
import { StarRow } from '../../../play/solo/parts.js';
import { Button } from '../../../ui/button.js';
import { cue } from '../../../ui/cue.js';
import { throwConfetti } from '../../../ui/flourishes.js';
import { LayersPicture } from '../../../ui/pictures/layers.js';
import { PatternPicture } from '../../../ui/pictures/pattern.js';
import { Icon } from '../../../ui/icon.js';
import { Page } from '../../../ui/page.js';
import { CARD, SOLUTION } from './steps.js';

export function Ending({ won, onReplay }: { won: boolean; onReplay: () => void }): JSX.Element {
  useEffect(() => {
    if (!won) return;
    cue('right');
    throwConfetti();
    return readAloud(t`You win the card!`);
  }, [won]);
  return (
    <Page
      title={won ? t`You win the card!` : t`Ready to play?`}
      back="#/journey"
      class="lesson-end"
    >
      <div class="built" dir="ltr">
        <LayersPicture layout={SOLUTION} />
        <Icon icon="M5 9h14M5 15h14" />
        <PatternPicture pattern={CARD.pattern} />
      </div>
      {won && <StarRow stars={3} />}
      <p>{t`In a match, everyone builds at once. The first to win three cards is the champion!`}</p>
      <Button primary icon="play" onClick={() => navigate('journey/first-steps/2', true)}>
        {t`Next card`}
      </Button>
      <div class="row">
        <Button icon="play" onClick={() => navigate('play', true)}>{t`Play`}</Button>
        <Button icon="undo" onClick={onReplay}>
          {t`Start again`}
        </Button>
        <Button icon="book" href="#/rules">{t`Rules`}</Button>
      </div>
    </Page>
  );
}
