import type { JSX } from 'preact';
import { appWords } from '../../platform/words.js';
import { Button } from '../../ui/button.js';
import { Fold } from '../../ui/fold.js';
import { MixChart } from '../../ui/mix-chart.js';
import { Matching, Round, Stacking } from './examples.js';
import { rulesWords, Section } from './figure.js';
import { Gestures } from './gestures.js';
import './rulebook.css';
import { Page } from '../../ui/page.js';

export default function Rules(): JSX.Element {
  const [t, app] = [rulesWords.value, appWords.value];
  const { heading, ...questions } = t.questions;
  return (
    <Page title={t.title} back="#/more" class="rulebook">
      <div class="opening">
        <p>
          {t.goal} <span class="quiet">{t.players}</span>
        </p>
        <Button primary icon="play" href="#/tutorial">
          {app.modes.tutorial}
        </Button>
      </div>
      <div class="chapters">
        <Round />
        <Section {...t.mixing}>
          <MixChart />
        </Section>
        <Stacking />
        <Matching />
        <Gestures />
        <Section heading={heading} wide>
          <div class="questions">
            {Object.values({ ...questions, ...t.screen.questions }).map(({ question, answer }) => (
              <Fold key={question} summary={question}>
                <p>{answer}</p>
              </Fold>
            ))}
          </div>
        </Section>
      </div>
    </Page>
  );
}
