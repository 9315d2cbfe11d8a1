import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { colourOf, Face, type Appearance } from '../../ui/face.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { Subject } from '../../ui/pictures/subject.js';
import './finale.css';
import { matchHeadline } from './headlines.js';
import { Later } from './later.js';
import { cardCaption, cardName, seatFace } from './names.js';
import { prizesOf, type Margin, type Prize } from './story.js';
import { personalBest, recordsOf, timeText, praiseLine } from './summary.js';
import type { Table } from './table.js';

const MOST_ACROSS = 5;

interface FinaleProps {
  table: Table;
  champion: number;
  /** On a shared screen, the seat that it faces. It then shows that player's cards and praise. */
  place?: number | undefined;
  /** In its top corner. */
  corner?: ComponentChildren;
}

/** The end of a match: the champion, and the cards that they won. The seats tell of the others. */
export function Finale({ table, champion, place, corner }: FinaleProps): JSX.Element {
  const best = place ? undefined : personalBest(table);
  return (
    <Celebration
      face={seatFace(table, champion)}
      headline={matchHeadline(table, champion)}
      prizes={prizesOf(recordsOf(table), place ?? champion)}
      best={best}
      line={
        place
          ? praiseLine(table, place)
          : best && `★ ${t`Your best time yet: ${{ time: timeText(best.time) }}`}`
      }
      corner={corner}
    />
  );
}

interface CelebrationProps {
  face: Appearance;
  headline: string;
  prizes: readonly Prize[];
  /** The prize that gets a star. */
  best?: { readonly round: number } | null | undefined;
  line: string | null | undefined;
  corner: ComponentChildren;
}

/** A crowned face over a fan of cards. */
export function Celebration(props: CelebrationProps): JSX.Element {
  const { face, headline, prizes, best, line, corner } = props;
  const across = Math.min(prizes.length, MOST_ACROSS);
  return (
    <section class="finale" data-verdict="correct" style={{ '--seat': colourOf(face) }}>
      <div>
        <header>
          <span class="crowned">
            <Face of={face} />
          </span>
          <h2>{headline}</h2>
        </header>
        {prizes.length > 0 && (
          <div class="prizes">
            <ul
              aria-label={t`Cards won`}
              style={{ '--across': across, '--down': Math.ceil(prizes.length / across) }}
            >
              {prizes.map((prize, i) => (
                <li
                  key={prize.round}
                  style={{ '--nth': i, '--off': (i % across) - (across - 1) / 2 }}
                >
                  <PrizeCard prize={prize} best={prize.round === best?.round} />
                </li>
              ))}
            </ul>
          </div>
        )}
        {line && <p>{line}</p>}
      </div>
      {corner}
    </section>
  );
}

function PrizeCard({ prize, best }: { prize: Prize; best: boolean }): JSX.Element {
  const { card, time, margin } = prize;
  return (
    <>
      <div>
        <Later>
          <PatternPicture pattern={card.pattern} label={cardCaption(cardName(card))} />
          <Subject card={card} alive />
        </Later>
      </div>
      <b>{timeText(time) + (best ? ' ★' : '')}</b>
      <small>{marginText(margin)}</small>
    </>
  );
}

function marginText(margin: Margin): string {
  if (!margin) return '';
  return 'time' in margin
    ? t`by ${{ time: timeText(margin.time) }}`
    : t`by ${{ kumi: margin.kumi }} Kumi`;
}
