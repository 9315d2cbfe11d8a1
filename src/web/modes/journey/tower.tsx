import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChapterName } from '../../../cards/journey.js';
import { journeyOf, type Chapter, type Journey, type Place } from '../../data/progress/journey.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { StarCount } from '../../play/journey/star-count.js';
import { WindowGlass } from '../../play/journey/window-glass.js';
import { Button } from '../../ui/button.js';
import { CHAPTER_LABELS, placeName } from '../../ui/journey-labels.js';
import { Page } from '../../ui/page.js';
import { takeKindled } from '../../play/journey/kindled.js';
import { keepMiddle } from './keep-middle.js';
import { routeTo } from './routes.js';
import { Roof, Sky, Stones } from './scenery.js';
import { Storey, storeyOf } from './storey.js';
import './tower.css';

interface TowerProps {
  chapters: readonly Chapter[];
  /** The window to open at. Without it, the one that has just been lit, or else the player's. */
  at?: ChapterName | undefined;
}

/** The journey: a window for each chapter, with the first at the foot. */
export function Tower(props: TowerProps): JSX.Element {
  const journey = journeyOf(props.chapters, useProgress());
  const { chapters, here } = journey;
  const [kindled] = useState(takeKindled);
  const climb = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const name = props.at ?? kindled.at(-1)?.name ?? here?.chapter.name;
    const storey = name ? storeyOf(name) : document.querySelector('.tower-roof');
    storey?.scrollIntoView({ block: 'center' });
    // A low screen may not hold a whole window.
    storey?.querySelector('.pane.next')?.scrollIntoView({ block: 'nearest' });
    return climb.current ? keepMiddle(climb.current) : undefined;
  }, []);
  const next = here ?? shortOfStars(journey);
  return (
    <Page
      wide
      title={t`Journey`}
      back="#/solo"
      class="journey-tower"
      corner={<StarCount stars={chapters.flatMap(({ stars }) => stars)} />}
    >
      <Sky />
      <Button
        primary
        class="onward"
        icon="play"
        onClick={() => navigate(next ? routeTo(next) : 'practice')}
      >
        {next ? placeName(next) : t`Practice`}
      </Button>
      <Overview {...journey} />
      <div ref={climb} class="climb">
        <div class="tower">
          <Stones />
          {chapters.map((chapter, i) => (
            <Storey
              key={chapter.name}
              chapter={chapter}
              below={chapters[i - 1]}
              here={here?.chapter.name === chapter.name ? here.stop : null}
              kindled={kindled.filter(({ name }) => name === chapter.name).map(({ stop }) => stop)}
            />
          ))}
          <div class="tower-roof">
            <Roof lit={!here} />
            {!here && <p>{t`Journey complete!`}</p>}
          </div>
        </div>
      </div>
    </Page>
  );
}

/** Where to go on once the journey is complete: a dark pane or rose, or else a missing star. */
function shortOfStars({ chapters }: Journey): Place | undefined {
  const stops = chapters.flatMap((chapter) =>
    [...chapter.stars, chapter.won ? 3 : 0].map((stars, stop) => ({ chapter, stop, stars })),
  );
  return stops.find(({ stars }) => stars === 0) ?? stops.find(({ stars }) => stars < 3);
}

/** The whole tower in small, on a screen with room beside it. Each window leads to its storey. */
function Overview({ chapters, here }: Journey): JSX.Element {
  const show = (name: ChapterName): void => {
    storeyOf(name)?.scrollIntoView({ block: 'center' });
    storeyOf(name)?.querySelector('h2')?.focus({ preventScroll: true });
  };
  return (
    <nav class="tower-overview" aria-label={t`Chapters`}>
      {chapters.map((chapter) => (
        <Button
          key={chapter.name}
          bare
          instant
          aria-current={chapter.name === here?.chapter.name ? 'step' : undefined}
          onClick={() => show(chapter.name)}
        >
          <WindowGlass chapter={chapter} small />
          <span>{say(CHAPTER_LABELS[chapter.name])}</span>
        </Button>
      ))}
    </nav>
  );
}
