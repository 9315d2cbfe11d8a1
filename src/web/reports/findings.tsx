import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Report } from '../../protocol/report.js';
import { counts } from '../../reports/attempts.js';
import { cardBeside, habitsOf, strugglesOf, type Habit } from '../../reports/habits.js';
import type { NamedPlayer } from '../../reports/names.js';
import { parseLayout } from '../../rules/layout.js';
import { COLOUR_LABELS } from '../../text/labels.js';
import { say } from '../platform/i18n.js';
import { Emblem } from '../ui/pictures/emblem.js';
import { LayoutPicture } from '../ui/pictures/layout.js';
import { PatternPicture } from '../ui/pictures/pattern.js';
import { PlayerTile } from '../ui/player-tile.js';
import { ROUTE_EMBLEMS } from '../ui/route-emblems.js';
import { cardTitle } from './words.js';

interface FindingsProps {
  report: Report;
  players: readonly NamedPlayer[];
}

/** Who needs help with what, each finding with the picture that bears it out. */
export function Findings({ report, players }: FindingsProps): JSX.Element {
  const found = useMemo(
    () =>
      players
        .map((player) => ({ player, habits: habitsOf(report, player) }))
        .filter(({ player, habits }) => habits.length > 0 || strugglesOf(player)),
    [players],
  );
  return (
    <section class="panel stack">
      <h2>{t`Who needs help with what`}</h2>
      {found.length > 0 ? (
        <>
          <ul class="findings">
            {found.map(({ player, habits }) => (
              <li key={player.seat}>
                <PlayerTile as="h3" face={player.look} name={player.name} />
                {habits.map((habit, i) => (
                  <Mistake key={i} report={report} habit={habit} />
                ))}
                <Unfinished report={report} player={player} />
              </li>
            ))}
          </ul>
          <p class="quiet">{t`Only what happened on at least two cards is listed.`}</p>
        </>
      ) : (
        <p class="no-findings">
          <Emblem pattern={ROUTE_EMBLEMS.reports} />
          {t`Nobody made the same kind of mistake on two cards.`}
        </p>
      )}
    </section>
  );
}

function habitLine(found: Habit): string {
  const cards = plural({ cards: found.cards }, { one: '# card', other: '# cards' });
  if (found.habit === 'colours')
    return t`Mixes up ${{ one: say(COLOUR_LABELS[found.colours[0]]) }} and ${{ other: say(COLOUR_LABELS[found.colours[1]]) }} (${cards}).`;
  return found.habit === 'mirror'
    ? t`Builds mirror images (${cards}).`
    : t`Misses hidden stacks (${cards}).`;
}

function Mistake({ report, habit }: { report: Report; habit: Habit }): JSX.Element {
  const { index, layout } = habit.example;
  return (
    <div class="evidence">
      <p>{habitLine(habit)}</p>
      <figure>
        <PatternPicture pattern={cardBeside(habit, report.set)} />
        <figcaption>{cardTitle(index + 1)}</figcaption>
      </figure>
      <figure>
        <LayoutPicture layout={parseLayout(layout, report.set)} />
        <figcaption>{t({ message: 'Their try', context: 'one pupil’s wrong layout' })}</figcaption>
      </figure>
    </div>
  );
}

function Unfinished(props: { report: Report; player: NamedPlayer }): JSX.Element | null {
  const struggles = strugglesOf(props.player);
  if (!struggles) return null;
  const { missed, there } = struggles;
  return (
    <div class="evidence">
      <p>{t`Did not finish ${missed} of ${there} cards.`}</p>
      {props.report.cards.map(({ card }, i) => {
        const attempt = props.player.attempts[i];
        const isMissed = attempt && counts(attempt) && attempt.result !== 'correct';
        return isMissed && <Emblem key={i} pattern={card.pattern} marked />;
      })}
    </div>
  );
}
