import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { journeyOf, type Chapter } from '../../data/progress/journey.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { navigate } from '../../platform/navigation.js';
import { Button } from '../../ui/button.js';
import { placeName } from '../../ui/journey-labels.js';
import { Page } from '../../ui/page.js';
import { Land, StarCount } from './land.js';
import './map.css';
import { routeTo } from './routes.js';

export function JourneyMap(props: { chapters: readonly Chapter[] }): JSX.Element {
  const { chapters, here } = journeyOf(props.chapters, useProgress());
  useLayoutEffect(() => {
    document.querySelector('.journey-map .current')?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <Page title={t`Journey`} back="#/solo" class="journey-map">
      <StarCount stars={chapters.flatMap(({ stars }) => stars)} />
      {here && (
        <Button primary class="onward" icon="play" onClick={() => navigate(routeTo(here))}>
          {placeName(here)}
        </Button>
      )}
      <div class="lands">
        {chapters.map((chapter, i) => (
          <Land
            key={chapter.name}
            chapter={chapter}
            mirrored={i % 2 === 1}
            here={here?.chapter.name === chapter.name ? here.stop : null}
          />
        ))}
        <p class={here ? 'summit' : 'summit current'}>
          <span aria-hidden="true">🏆</span>
          {!here && t`Journey complete!`}
        </p>
      </div>
    </Page>
  );
}
