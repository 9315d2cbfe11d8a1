import type { JSX } from 'preact';
import { appWords } from '../../platform/words.js';
import { MixChart } from '../../ui/mix-chart.js';
import { Matching, Round, Stacking } from './examples.js';
import { rulesWords, Section } from './figure.js';
import { Gestures } from './gestures.js';
import './rulebook.css';
import { Icon } from '../../ui/icon.js';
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
        <a class="button primary" href="#/tutorial">
          <Icon icon="play" />
          {app.modes.tutorial}
        </a>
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
              <details key={question}>
                <summary>{question}</summary>
                <p>{answer}</p>
              </details>
            ))}
          </div>
        </Section>
      </div>
    </Page>
  );
}
