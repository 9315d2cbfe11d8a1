import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { kumiBox, KUMI_RADIUS } from '../../../../art/geometry.js';
import { FILLS } from '../../../../art/palette.js';
import { formatCell } from '../../../../rules/cell.js';
import { packOf } from '../../../../rules/kumi.js';
import { tutorialText } from '../../../../text/tutorial/index.js';
import { announce } from '../../../ui/announcer.js';
import { words } from '../../../platform/words.js';
import { piecesOf } from '../../../play/cloth/pieces.js';
import { kumiName } from '../../../play/cloth/speech.js';
import { Button } from '../../../ui/button.js';
import { Icon } from '../../../ui/icon.js';
import type { Course } from './course.js';
import { STEPS, type Step } from './steps.js';

export const tutorialWords = words(tutorialText);

/** In the place of the seats: what the hand is showing, in words, and the way out. */
export function Guide({ course, onSkip }: { course: Course; onSkip: () => void }): JSX.Element {
  const t = tutorialWords.value;
  const place = course.place.value;
  const { step } = place;
  const count = t.step(place.index + 1, STEPS.length);
  const [lesson, cells, keys] = [t.lessons[step.lesson], cellsFor(step), keysFor(step)];
  useEffect(() => {
    announce([place.retries > 0 ? t.again : count, lesson, cells, keys].filter(Boolean).join(' '));
  }, [place]);
  return (
    <div class="coach panel" data-lesson={step.lesson}>
      <div class="beads" role="img" aria-label={count}>
        {STEPS.map((_, i) => (
          <i key={i} class={i <= place.index ? 'reached' : undefined} />
        ))}
      </div>
      <p>
        <b>{course.astray.value && step.lesson !== 'own' ? t.again : lesson}</b>
        <span class="unseen"> {cells} </span>
        <small class="quiet">{keys}</small>
      </p>
      <Button onClick={onSkip}>
        {t.skip}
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
  const { choose } = tutorialWords.value;
  if (gesture === 'call') return '';
  const [first, second] = [formatCell(cells[0]), formatCell(cells[1])];
  return gesture === 'turn' ? choose.turn(first) : choose.lay(kumiName(tints), first, second);
}

/** Each step puts the cursor where its gesture is made, so no arrows are needed. */
function keysFor({ lesson, gesture, kumi, before }: Step): string {
  const { keys } = tutorialWords.value;
  if (lesson === 'own') return '';
  if (gesture === 'call' || gesture === 'turn') return keys.one(gesture === 'call' ? 'K' : 'R');
  const next = piecesOf([...before, kumi], packOf('classic')).at(-1);
  return keys.lay((next?.id ?? 0) + 1);
}
