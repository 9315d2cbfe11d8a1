import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Report } from '../../protocol/report.js';
import { counts } from '../../reports/attempts.js';
import { habitsOf, strugglesOf } from '../../reports/habits.js';
import type { NamedPlayer } from '../../reports/names.js';
import { playedBy, type Played } from '../../reports/played.js';
import { Emblem } from '../ui/pictures/emblem.js';
import { PlayerTile } from '../ui/player-tile.js';
import { ROUTE_EMBLEMS } from '../ui/route-emblems.js';
import { bareClothLine, ClothSoFar, Mistake } from './evidence.js';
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
        .map((player) => {
          const cards = playedBy(report, player);
          return { player, cards, habits: habitsOf(cards) };
        })
        .filter(({ player, habits }) => habits.length > 0 || strugglesOf(player)),
    [players],
  );
  return (
    <section class="panel stack">
      <h2>{t`Who needs help with what`}</h2>
      {found.length > 0 ? (
        <>
          <ul class="findings">
            {found.map(({ player, cards, habits }) => (
              <li key={player.seat}>
                <PlayerTile as="h3" face={player.look} name={player.name} />
                {habits.map((habit, i) => (
                  <Mistake key={i} habit={habit} title={cardTitle(habit.example.index + 1)} />
                ))}
                <Unfinished player={player} cards={cards} />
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

function Unfinished({
  player,
  cards,
}: {
  player: NamedPlayer;
  cards: readonly Played[];
}): JSX.Element | null {
  const struggles = strugglesOf(player);
  if (!struggles) return null;
  const { missed, there } = struggles;
  const unbuilt = cards.filter((played) => counts(played) && played.result !== 'correct');
  const bare = unbuilt.filter(({ cloth }) => !cloth);
  return (
    <div class="evidence">
      <p>{t`Did not finish ${missed} of ${there} cards.`}</p>
      {cards.map(
        (played, i) =>
          played.cloth &&
          unbuilt.includes(played) && (
            <ClothSoFar key={i} played={played} title={cardTitle(i + 1)} />
          ),
      )}
      {bare.map(({ card }, i) => (
        <Emblem key={i} pattern={card.pattern} marked />
      ))}
      {bare.length > 0 && <small>{bareClothLine()}</small>}
    </div>
  );
}
