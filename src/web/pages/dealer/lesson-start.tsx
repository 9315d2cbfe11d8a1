import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Idea } from '../../../cards/ideas.js';
import { navigate } from '../../platform/navigation.js';
import { lessonName } from '../../play/set-up/words.js';
import { Confirm } from '../../ui/confirm.js';
import { Page } from '../../ui/page.js';
import { Poster } from '../../ui/poster.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { hasOpenScores, startLesson, state } from './state.js';

/** Puts a lesson on the dealer screen, but asks first if that would end a match with scores. */
export function LessonStart({ idea }: { idea: Idea }): JSX.Element | null {
  const [asks] = useState(() => hasOpenScores(state.peek()));
  // Left in the address, the lesson would start again at the next reload.
  const goOn = (): void => navigate('dealer', true);
  const start = (): void => {
    startLesson(idea);
    goOn();
  };
  useLayoutEffect(() => {
    if (!asks) start();
  }, []);
  if (!asks) return null;
  return (
    <Page title={lessonName(idea)} back={`#/lessons/${idea}`} wide>
      <Poster pattern={ROUTE_EMBLEMS.dealer}>
        <Confirm
          text={t`A match is under way on the dealer screen. Starting the lesson clears its scores.`}
          yes={t`Start the lesson`}
          no={t`Go on with the match`}
          onYes={start}
          onNo={goOn}
        />
      </Poster>
    </Page>
  );
}
