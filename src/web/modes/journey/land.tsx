import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { shownCard, type Card } from '../../../cards/card.js';
import { CHAPTERS } from '../../../cards/journey.js';
import { BOT_LABELS } from '../../../text/labels.js';
import { present } from '../../data/players/players.js';
import { type ChapterState } from '../../data/progress/journey.js';
import { say } from '../../platform/i18n.js';
import { StarRow } from '../../play/solo/parts.js';
import { Button } from '../../ui/button.js';
import { Face } from '../../ui/face.js';
import { Icon } from '../../ui/icon.js';
import { CHAPTER_LABELS, CHAPTER_LESSONS, placeName } from '../../ui/journey-labels.js';
import { LessonPicture } from '../../ui/lesson-picture.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { LANDS } from './lands.js';
import { routeTo } from './routes.js';
import { CLEARINGS, LEGS, placed, STOPS, TRAIL } from './trail.js';

interface LandProps {
  chapter: ChapterState;
  mirrored: boolean;
  /** The player's stop, if they are in this chapter. */
  here: number | null;
}

/** One chapter of the map: its sign, its scenery, and its road of cards that ends in a race. */
export function Land(props: LandProps): JSX.Element {
  const { chapter, mirrored, here } = props;
  const { name, open, cards, stars } = chapter;
  const { hue, scenery } = LANDS[name];
  const travelled = here ?? (open ? LEGS.length : -1);
  return (
    <section class={mirrored ? 'land mirrored' : 'land'} style={{ '--hue': hue }}>
      <div class="signpost panel">
        <h2>
          <span aria-hidden="true">{scenery[0]} </span>
          {say(CHAPTER_LABELS[name])}
        </h2>
        <StarCount stars={stars} />
        <LessonPicture chapter={name} moving={here !== null} />
        <p>{say(CHAPTER_LESSONS[name])}</p>
      </div>
      <div class="trail">
        <svg viewBox={`0 0 ${TRAIL.width} ${TRAIL.height}`} aria-hidden="true">
          <path class="verge" d={LEGS.join('')} />
          <path class="road" d={LEGS.join('')} />
          <path class="road travelled" d={LEGS.slice(0, travelled + 1).join('')} />
          <path class="footprints" d={LEGS.join('')} />
        </svg>
        <div class="scenery" aria-hidden="true">
          {CLEARINGS.map((point, i) => (
            <span key={i} style={placed(point, mirrored)}>
              {scenery[(i + 1) % scenery.length]}
            </span>
          ))}
        </div>
        <ol>
          {cards.map((card, stop) => (
            <CardStop key={stop} {...props} card={card} stop={stop} />
          ))}
          <RaceStop {...props} />
        </ol>
      </div>
      <div class="horizon" aria-hidden="true">
        {scenery.slice(1).map((emoji) => (
          <span key={emoji}>{emoji}</span>
        ))}
      </div>
    </section>
  );
}

export function StarCount({ stars }: { stars: readonly number[] }): JSX.Element {
  const [won, of] = [stars.reduce((a, b) => a + b), 3 * stars.length];
  return (
    <span class="star-count" role="img" aria-label={t`${{ stars: won }} of ${of} stars`}>
      {`⭐ ${won}/${of}`}
    </span>
  );
}

function CardStop({ card, ...props }: LandProps & { card: Card; stop: number }): JSX.Element {
  const { chapter, stop } = props;
  const stars = chapter.stars[stop] ?? 0;
  const name = placeName({ chapter, stop });
  if (!chapter.open && stars === 0) {
    return (
      <Stop {...props}>
        <span
          class="tile shut"
          role="img"
          aria-label={t`${{ chapter: name }}, ${{ stop: t`locked` }}`}
        >
          <Icon icon="lock" />
        </span>
      </Stop>
    );
  }
  // The map hides a Memory card's pattern, or it could be learnt in advance.
  const hidden = card.kind === 'memory' && stars === 0;
  return (
    <Stop {...props}>
      <Button
        bare
        class={hidden ? 'tile shut' : 'tile'}
        href={`#/${routeTo({ chapter, stop })}`}
        aria-label={name}
      >
        {hidden ? <Icon icon="eye" /> : <PatternPicture pattern={shownCard(card).pattern} />}
      </Button>
      <StarRow stars={stars} />
    </Stop>
  );
}

function RaceStop(props: LandProps): JSX.Element {
  const { chapter } = props;
  const stop = chapter.cards.length;
  const { bot } = CHAPTERS[chapter.name];
  const name = t`${{ chapter: say(CHAPTER_LABELS[chapter.name]) }}, ${{ stop: t`Race: ${{ bot: say(BOT_LABELS[bot]) }}` }}`;
  return (
    <Stop {...props} stop={stop}>
      <Button
        bare
        class="tile finish"
        href={`#/${routeTo({ chapter, stop })}`}
        aria-label={chapter.won ? t`${{ chapter: name }}, ${{ stop: t`won` }}` : name}
      >
        <Face of={bot} />
        <span class="prize">{chapter.won ? '🏆' : '🏁'}</span>
      </Button>
      {!chapter.won && (!chapter.open || (props.here ?? stop) < stop) && (
        <small class="short-cut">{t`Win this race to skip ahead`}</small>
      )}
    </Stop>
  );
}

function Stop(props: LandProps & { stop: number; children: ComponentChildren }): JSX.Element {
  const { stop, here, mirrored, children } = props;
  const point = STOPS[stop];
  return (
    <li
      class={stop === here ? 'stop current' : 'stop'}
      style={point && placed(point, mirrored)}
      aria-current={stop === here ? 'step' : undefined}
    >
      {children}
      {stop === here && (
        <span class="traveller" role="img" aria-label={t`You are here`}>
          <Face of={present.value.look} />
        </span>
      )}
    </li>
  );
}
