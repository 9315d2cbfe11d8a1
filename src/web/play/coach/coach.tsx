import { msg, t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isMixed } from '../../../rules/colour.js';
import type { Face } from '../../../rules/face.js';
import { parseLayout } from '../../../rules/layout.js';
import { spotsShownBy } from '../../../rules/pattern.js';
import { say } from '../../platform/i18n.js';
import { readAloud } from '../aloud/read-aloud.js';
import type { Hand } from '../cloth/hand.js';
import './coach.css';
import { Demonstration, type Gesture } from './demonstration.js';
import { learn, tipFor, type Lesson } from './lessons.js';
import { TipPicture } from './tip-picture.js';

const TIPS = {
  lay: msg`Copy the card! Drag a Kumi onto the cloth.`,
  turn: msg`To turn a Kumi, tap it.`,
  mix: msg`Stack two Kumi, and their colours mix!`,
  six: msg`Use all six Kumi, then call.`,
  call: msg`Think it matches the card? Press “Kumi Kumi!”`,
};

export interface CoachProps {
  hand: Hand;
  /** The card as it is in sight. */
  face: Face | null;
  onCall: (listener: () => void) => () => void;
}

/** The cloth's rows, from the one where a tip is least in the way. The top one has the rim's tags. */
const ROWS = [5, 1, 4, 3, 2];

/** The same on every card, so that it says nothing of this one. */
const [SHOWN_KUMI] = parseLayout('M:c3-d3');
const DRAG = SHOWN_KUMI && ({ gesture: 'lay', kumi: SHOWN_KUMI } satisfies Gesture);

/** A tip for a new player, on an empty row of the cloth. Presses go through it. */
export function Coach({ hand, face, onCall }: CoachProps): JSX.Element | null {
  const learnt = useLearnt(hand, onCall);
  const tip = tipFor(learnt, hand.pieces.value.length, face);
  // The tip moves out of a dragged Kumi's way. A signal sets its style, so nothing renders again.
  const place = useMemo(() => computed(() => placeOf(hand)), [hand]);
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
  const busy = hand.held.value !== null || hand.handled.value !== undefined;
  return DRAG && !busy ? <Demonstration step={DRAG} /> : null;
}

function placeOf(hand: Hand): string {
  const row = hand.refusal.value ? undefined : freeRow(hand);
  return row === undefined ? 'opacity:0' : `transform:translateY(${100 * row}%)`;
}

function freeRow({ pieces, ghost, anchor, cursor, keyed }: Hand): number | undefined {
  const cells = [...pieces.value, ghost.value].flatMap((piece) => piece?.cells ?? []);
  const busy = [...cells, anchor.value, keyed.value ? cursor.value : null];
  // On an empty cloth the demonstration's hand comes up from the tray, so the tip keeps out of its
  // path.
  const rows = pieces.value.length === 0 ? [1, ...ROWS] : ROWS;
  return rows.find((y) => busy.every((cell) => cell?.y !== y));
}

function useLearnt(hand: Hand, onCall: CoachProps['onCall']): readonly Lesson[] {
  const [learnt, setLearnt] = useState(() => learn());
  useLayoutEffect(() => {
    const look = (...done: Lesson[]): void => {
      const pieces = hand.pieces.peek();
      if (pieces.length > 0) done.push('lay');
      if (spotsShownBy(pieces).some(({ colour }) => isMixed(colour))) done.push('mix');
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
