import { msg, t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isMixed } from '../../../rules/colour.js';
import type { Face } from '../../../rules/face.js';
import { spotsShownBy } from '../../../rules/pattern.js';
import { say } from '../../platform/i18n.js';
import { readAloud } from '../aloud/read-aloud.js';
import type { Hand } from '../cloth/hand.js';
import './coach.css';
import { Demonstration, type Gesture } from './demonstration.js';
import { learn, tipFor, type Lesson } from './lessons.js';
import { placeOfLesson } from './place.js';
import { ShortcutTip } from './shortcut-tip.js';
import { TipPicture } from './tip-picture.js';
import { useShortcut } from './use-shortcut.js';

const TIPS = {
  lay: msg`Copy the card! Drag a Kumi onto the cloth.`,
  turn: msg`Tap a Kumi on the cloth to turn it.`,
  mix: msg`Stack two Kumi, and their colours mix!`,
  six: msg`Use all six Kumi, then call.`,
  call: msg`Think it matches the card? Press “Kumi Kumi!”`,
};

export interface CoachProps {
  hand: Hand;
  /** The card as it is in sight. */
  face: Face | null;
  onCall: (listener: () => void) => () => void;
  /** They may have yet to learn how to build and call. Anyone may be shown a shortcut. */
  beginner: boolean;
  /** Others are building on this screen too. */
  shared: boolean;
}

/** The same on every card, so that it says nothing of this one. */
const SHOWN_CELLS = [
  { x: 2, y: 2 },
  { x: 3, y: 2 },
] as const;

/** One tip at a time, on empty rows of the cloth. Presses go through it. */
export function Coach(props: CoachProps): JSX.Element | null {
  const { hand, beginner, shared } = props;
  const shortcut = useShortcut(hand, beginner);
  if (shortcut) return <ShortcutTip key={shortcut} {...{ shortcut, hand, shared }} />;
  return beginner ? <LessonTip {...props} /> : null;
}

function LessonTip({ hand, face, onCall }: CoachProps): JSX.Element | null {
  const learnt = useLearnt(hand, onCall);
  const tip = tipFor(learnt, hand.pieces.value.length, face);
  const place = useMemo(() => computed(() => placeOfLesson(hand)), [hand]);
  useLayoutEffect(() => (tip ? readAloud(say(TIPS[tip.about])) : undefined), [tip?.about]);
  if (!tip) return null;
  return (
    <>
      <div class="first-tip" style={place} aria-live="polite">
        <p key={tip.about} data-tip={tip.about}>
          <TipPicture tip={tip} />
          {say(TIPS[tip.about])}
          {tip.about === 'lay' && (
            <span class="unseen"> {t`Or choose a Kumi, then two cells side by side.`}</span>
          )}
        </p>
      </div>
      {tip.about === 'lay' && <Drag hand={hand} />}
    </>
  );
}

/**
 * The demonstration is removed as the finger lands, so that the drag's first frame has less to do.
 */
function Drag({ hand }: { hand: Hand }): JSX.Element | null {
  const busy = hand.held.value !== null || hand.pressed.value;
  const tints = hand.pack.find((_, id) => !hand.placed(id));
  const step = useMemo<Gesture | undefined>(
    () => tints && { gesture: 'lay', kumi: { tints, cells: SHOWN_CELLS } },
    [tints],
  );
  return step && !busy ? <Demonstration step={step} /> : null;
}

function useLearnt(hand: Hand, onCall: CoachProps['onCall']): readonly Lesson[] {
  const [learnt, setLearnt] = useState(() => learn());
  useLayoutEffect(() => {
    const look = (...done: Lesson[]): void => {
      const pieces = hand.pieces.peek();
      // Kumi that were down from the start have taught nothing.
      if (hand.past.peek().length > 0) {
        done.push('lay');
        if (spotsShownBy(pieces).some(({ colour }) => isMixed(colour))) done.push('mix');
      }
      setLearnt(learn(...done));
    };
    look();
    const stops = [
      hand.listen(({ type }) => (type === 'turned' ? look('turn') : type === 'laid' && look())),
      onCall(() => look('turn', 'call')),
    ];
    return () => stops.forEach((stop) => stop());
  }, [hand]);
  return learnt;
}
