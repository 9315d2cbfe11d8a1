import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { kumiBox, KUMI_RADIUS } from '../../../../art/geometry.js';
import { FILLS } from '../../../../art/palette.js';
import { formatCell } from '../../../../rules/cell.js';
import { packOf } from '../../../../rules/kumi.js';
import { say } from '../../../platform/i18n.js';
import { announce } from '../../../ui/announcer.js';
import { readAloud } from '../../../play/aloud/read-aloud.js';
import type { Hand } from '../../../play/cloth/hand.js';
import { piecesOf } from '../../../play/cloth/pieces.js';
import { kumiName } from '../../../play/cloth/speech.js';
import { Button } from '../../../ui/button.js';
import { Icon } from '../../../ui/icon.js';
import type { Course } from './course.js';
import { STEPS, type Step } from './steps.js';

const INSTRUCTIONS = {
  place: msg`Let’s copy the card! Drag a Kumi onto the cloth.`,
  stand: msg`Hold a Kumi on the line, and it turns.`,
  turn: msg`Tap the Kumi to turn it.`,
  mix: msg`Cross two Kumi, and their colours mix!`,
  stroke: msg`Quicker: tap a Kumi, then swipe.`,
  next: msg`The next one is ready. Swipe again!`,
  copy: msg`Well done! Keep copying the card.`,
  own: msg`That works too! Go on.`,
  limit: msg`One left! Can it go on top of two? Try it.`,
  hide: msg`No: two at most! Hide it on its own colour.`,
  call: msg`All six are down. Call “Kumi Kumi!”`,
};

/** The lessons that only a pointer can follow. */
const BY_POINTER: readonly Step['lesson'][] = ['stand', 'stroke', 'next'];

interface GuideProps {
  course: Course;
  hand: Hand;
  onSkip: () => void;
}

/** In the place of the seats: what the hand is showing, in words, and the way out. */
export function Guide({ course, hand, onSkip }: GuideProps): JSX.Element {
  const place = course.place.value;
  const { step } = place;
  const count = t`Step ${{ step: place.index + 1 }} of ${{ of: STEPS.length }}.`;
  const plain = BY_POINTER.includes(step.lesson) ? 'copy' : step.lesson;
  const unready = step.lesson === 'next' && course.gesture(hand) !== 'stroke';
  const lesson = say(INSTRUCTIONS[hand.keyed.value || unready ? plain : step.lesson]);
  const [cells, keys] = [cellsFor(step), keysFor(step)];
  useEffect(() => {
    announce(
      [place.retries > 0 ? t`Not quite. Try again!` : count, say(INSTRUCTIONS[plain]), cells, keys]
        .filter(Boolean)
        .join(' '),
    );
  }, [place]);
  useEffect(
    () => readAloud(place.retries > 0 ? `${t`Not quite. Try again!`} ${lesson}` : lesson),
    [place],
  );
  return (
    <div class="coach panel" data-lesson={step.lesson}>
      <div class="beads" role="img" aria-label={count}>
        {STEPS.map((_, i) => (
          <i key={i} class={i <= place.index ? 'reached' : undefined} />
        ))}
      </div>
      <p>
        <b>{course.astray.value && step.lesson !== 'own' ? t`Not quite. Try again!` : lesson}</b>
        <span class="unseen"> {cells} </span>
        <small class="quiet">{keys}</small>
      </p>
      <Button onClick={onSkip}>
        {t({ message: 'Skip', context: 'tutorial' })}
        <Icon icon="skip" />
      </Button>
    </div>
  );
}

/** Over the cloth: where the step's Kumi is to go. */
export function Target({ step: { gesture, kumi } }: { step: Step }): JSX.Element | null {
  if (gesture === 'call') return null;
  const box = { ...kumiBox(kumi.cells, 1), rx: KUMI_RADIUS + 3 };
  return (
    <g class="lesson-target">
      <rect {...box} class="halo" fill={FILLS[kumi.tints[0]]} />
      <rect {...box} fill="none" />
    </g>
  );
}

/** The gesture as a screen reader's user makes it. */
function cellsFor({ gesture, kumi: { tints, cells } }: Step): string {
  if (gesture === 'call') return '';
  const [first, second] = [formatCell(cells[0]), formatCell(cells[1])];
  return gesture === 'turn'
    ? t`Choose ${{ cell: first }}.`
    : t`Choose a ${{ kumi: kumiName(tints) }}, then ${first}, then ${second}.`;
}

/** Each step puts the cursor where its gesture is made, so no arrows are needed. */
function keysFor({ lesson, gesture, kumi, before }: Step): string {
  if (lesson === 'own') return '';
  if (gesture === 'call' || gesture === 'turn')
    return t`Key: ${{ key: gesture === 'call' ? 'K' : 'R' }}.`;
  const next = piecesOf([...before, kumi], packOf('classic')).at(-1);
  const digit = (next?.id ?? 0) + 1;
  return gesture === 'stand'
    ? t`Keys: ${digit}, then R, then Enter.`
    : t`Keys: ${digit}, then Enter.`;
}
