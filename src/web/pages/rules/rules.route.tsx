import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { RULES } from '../../../text/rules.js';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { Fold } from '../../ui/fold.js';
import { MixChart } from '../../ui/mix-chart.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { Matching, Round, Stacking } from './examples.js';
import { Section } from './figure.js';
import { Gestures } from './gestures.js';
import './rulebook.css';
import { Page } from '../../ui/page.js';

/** Questions that only the game on a screen raises. */
const SCREEN_QUESTIONS = [
  {
    question: msg`Will the game tell me when I have it right?`,
    answer: msg`Not in a race. You find out when you call, so look twice!`,
  },
  {
    question: msg`Is there a time limit?`,
    answer: msg`No. If you are stuck, you can give up the round. After two minutes, the host or a player who is set aside can skip the card.`,
  },
  {
    question: msg`Two of us called at once. Who wins?`,
    answer: msg`Whoever built it faster. Online, your time runs from when the card appears on your own screen.`,
  },
  {
    question: msg`What is the Two-tone set?`,
    answer: msg`A harder pack. Its six Kumi are all different, and three of them have two colours.`,
  },
  {
    question: msg`Is this exactly the game in the box?`,
    answer: msg`The rules follow its rulebook. We worked out the Kumi’s shape and colours from the words alone, and have not checked them against a box. The cards are our own.`,
  },
  {
    question: msg`What do the numbers on real Kumi mean?`,
    answer: msg`They tell one player’s pack from another’s. They never change what is right.`,
  },
  {
    question: msg`Can the others see my cloth?`,
    answer: msg`Online, they only see how many Kumi you have down. When the round ends, everyone sees the cloths of those who called.`,
  },
  {
    question: msg`Does turning over the card give a head start?`,
    answer: msg`No. Everyone gets the same countdown. If that player waits ten seconds, anyone may turn it.`,
  },
  {
    question: msg`Can I play with no internet?`,
    answer: msg`Yes, after one visit to an https address: everything but rooms and printing. Your browser’s menu can add the game to your home screen.`,
  },
];

export default function Rules(): JSX.Element {
  const { heading, ...questions } = RULES.questions;
  return (
    <Page title={say(RULES.title)} back="#/more" wide class="rulebook">
      <div class="opening">
        <Emblem pattern={ROUTE_EMBLEMS.rules} />
        <p>
          {say(RULES.goal)} <span class="quiet">{say(RULES.players)}</span>
        </p>
        <Button primary icon="play" href="#/tutorial">
          {t`Tutorial`}
        </Button>
      </div>
      <div class="chapters">
        <Round />
        <Section {...RULES.mixing}>
          <MixChart />
        </Section>
        <Stacking />
        <Matching />
        <Gestures />
        <Section heading={heading} wide>
          <div class="questions">
            {[...Object.values(questions), ...SCREEN_QUESTIONS].map(({ question, answer }) => (
              <Fold key={question.id} summary={say(question)}>
                <p>{say(answer)}</p>
              </Fold>
            ))}
          </div>
        </Section>
      </div>
    </Page>
  );
}
