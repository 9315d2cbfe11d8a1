import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { announce } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { cue } from '../../ui/cue.js';
import { WrappedName } from '../../ui/wrapped-name.js';
import { throwConfetti } from '../../ui/flourishes.js';
import { isolated, numberedName } from '../../play/table/names.js';
import { usableName } from '../../ui/fields/name-field.js';
import { changeState, state } from './state.js';
import './scoreboard.css';
import { cardsOf, scorersOf, winnerOf, withoutPoint } from '../../../match/dealer-scores.js';

const MINUS_ICON = 'M6 12h12';

function scorerName(scorer: number): string {
  return usableName(state.value.names[scorer] ?? '') || numberedName(scorer);
}

export function winnerHeadline(winner: number): string {
  return t`${{ name: isolated(scorerName(winner)) }} wins the match!`;
}

export function givePoint(scorer: number): void {
  const won = winnerOf(state.value);
  changeState(({ points, deal }) => ({
    points: [...points, scorer],
    deal: { ...deal, decided: true },
  }));
  sayScore(scorer);
  const wins = won === null && winnerOf(state.value) !== null;
  cue(wins ? 'champion' : 'right');
  if (!wins) return;
  announce(winnerHeadline(scorer));
  throwConfetti();
}

/** From one scorer, or else from the last to have scored. */
export function takePointBack(scorer = state.value.points.at(-1)): void {
  if (scorer === undefined || cardsOf(state.value, scorer) === 0) return;
  // Without the last point, the race for its card is on again.
  changeState(({ points, deal }) => ({
    points: withoutPoint(points, scorer),
    deal: scorer === points.at(-1) ? { ...deal, decided: false } : deal,
  }));
  sayScore(scorer);
  cue('undone');
}

function sayScore(scorer: number): void {
  announce(
    t`${{ name: isolated(scorerName(scorer)) }}: ${plural({ cards: cardsOf(state.value, scorer) }, { one: '# card', other: '# cards' })}.`,
  );
}

/** A tap on a name gives it the card. */
export function Scoreboard(): JSX.Element | null {
  const scores = state.value;
  if (scores.scorers === 0) return null;
  return (
    <div class="scoreboard" data-many={scores.scorers > 4 ? '' : undefined}>
      <p class="quiet">{t`Tap whoever takes the card`}</p>
      <ul aria-label={t({ message: 'Scores', context: 'dealer screen' })}>
        {scorersOf(scores).map((scorer) => {
          const [name, cards] = [scorerName(scorer), cardsOf(scores, scorer)];
          return (
            <li key={scorer} data-seat={scorer} data-cards={cards}>
              <Button
                primary={scorer === winnerOf(scores)}
                aria-label={`${t`${{ name: isolated(name) }}: ${plural(cards, { one: '# card', other: '# cards' })}.`} ${t`Give one more`}`}
                onClick={() => givePoint(scorer)}
              >
                <span class="team-number">{scorer}</span>
                <span class="team-name">
                  <WrappedName name={name} />
                </span>{' '}
                <b key={cards}>{cards}</b>
              </Button>
              <Button
                round
                icon={MINUS_ICON}
                label={t`Take a card back from ${{ name: isolated(name) }}`}
                onClick={() => takePointBack(scorer)}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
