import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CELL } from '../../../art/geometry.js';
import type { Call } from '../../../match/match.js';
import { CLOTH_SIZE } from '../../../rules/cell.js';
import { COVERED, isUncovered, type Face } from '../../../rules/face.js';
import { judge } from '../../../rules/judge.js';
import { overstackedCells, type Layout } from '../../../rules/layout.js';
import { faceAsMended, mendsOf, turnFace, type Mend } from '../../../rules/mends.js';
import type { Pattern } from '../../../rules/pattern.js';
import { prefersStillness } from '../../platform/motion.js';
import { Icon } from '../../ui/icon.js';
import { Check, CheckMarks, type CheckProps } from '../../ui/pictures/check.js';
import { Flip, FlipPicture } from '../../ui/pictures/flip.js';
import { MendPicture, Mends } from '../../ui/pictures/mends.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { TurnedCard } from '../../ui/pictures/turned-card.js';
import type { Builder } from './builder.js';
import { useCardInSight } from './memory.js';
import { useStillAtTouch } from './still-at-touch.js';

// Why a call was wrong, for those who cannot read. In a round it is drawn from the card in sight,
// so it shows no covered colour (V2), and nothing of a card that lies face down (V3).

export interface CallProps {
  builder: Builder;
  call: Call;
  /** The clockwise quarter turns at which the caller sees the card, on a screen laid flat. */
  cardTurns?: number | undefined;
}

const SIDE = CLOTH_SIZE * CELL;

/** The card that the call was about, if its caller can see it. */
function useFace({ table }: Builder): Face | null {
  const view = table.view.value;
  return (useCardInSight(view) ?? view.result?.card)?.pattern ?? null;
}

/** A covered cell is in doubt only if the judge said so, or if nothing lies on it. */
function mendsFor(face: Face, layout: Layout, { coveredWrong }: Call): Mend[] {
  return mendsOf(face, layout).filter(
    ({ has, needs }) => needs !== COVERED || !has || coveredWrong,
  );
}

/** SVG over the caller's cloth. */
export function OnCloth({ builder, call, cardTurns }: CallProps): JSX.Element {
  const face = useFace(builder);
  const layout = builder.hand.pieces.value;
  const mirrored = call.verdict === 'mirrored';
  const [flipped, setFlipped] = useState(prefersStillness);
  const picture = useStillAtTouch();
  return useMemo(() => {
    // Ticks would tell which covered cells are right, and no cell of a mirror image is.
    const ticked = face && isUncovered(face) && !mirrored ? judge(face, layout) : null;
    return (
      <g ref={picture}>
        <CheckMarks layout={layout} judgement={ticked ?? call} secret={!ticked}>
          {face && <Mends mends={mendsFor(face, layout, call)} withinCloth />}
        </CheckMarks>
        {mirrored && !flipped && (
          <g
            class="flip-on-cloth"
            onAnimationEnd={(event) => event.target === event.currentTarget && setFlipped(true)}
          >
            <rect width={SIDE} height={SIDE} rx="26" />
            <g transform={`translate(${SIDE / 2} ${SIDE / 2})`}>
              <Flip {...{ layout, face, cardTurns }} from={{ x: -SIDE / 2, y: -SIDE / 2 }} />
            </g>
          </g>
        )}
      </g>
    );
  }, [face, call.layout, cardTurns, flipped]);
}

/** Beside the reason's words: the mirror, the card's turn, or the first fault at a larger size. */
export function InNote({ builder, call, cardTurns }: CallProps): JSX.Element {
  const face = useFace(builder);
  const layout = builder.hand.pieces.value;
  return useMemo(() => {
    if (call.verdict === 'mirrored') return <FlipPicture {...{ layout, face, cardTurns }} />;
    if (!face) return <Icon icon="eye" />;
    const [seen, marked] = [turnFace(face, cardTurns ?? 0), faceAsMended(face, layout)];
    const mends = mendsFor(face, layout, call);
    // Even the right shape may be nearest to the card at a turn that the caller never meant.
    const reshapes =
      call.verdict !== 'incomplete' && mends.some(({ has, needs }) => !has || !needs);
    if (reshapes && seen !== marked) return <TurnedCard from={seen} to={marked} />;
    return <MendPicture mends={mends} />;
  }, [face, call.layout, cardTurns]);
}

export interface ResultProps extends CheckProps {
  /** As it was judged, whichever way the viewer sees it. */
  card: Pattern;
}

export interface CardProps extends Pick<ResultProps, 'card' | 'layout' | 'pattern'> {
  label: string;
}

/** The card beside a wrong call, at the turn that its marks suppose. */
export function CardAsMarked({ card, layout, pattern, label }: CardProps): JSX.Element {
  const face = overstackedCells(layout).length > 0 ? pattern : faceAsMended(card, layout);
  return <PatternPicture pattern={face} label={label} />;
}

/** Anyone's wrong call, once the round is over and the whole card is known. */
export function InResult({ card, ...props }: ResultProps): JSX.Element {
  const { layout, pattern } = props;
  const judgement = useMemo(() => judge(card, layout), [card, props.judgement]);
  if (judgement.verdict === 'mirrored') return <FlipPicture layout={layout} face={pattern} />;
  if (judgement.verdict === 'overstacked') return <Check {...props} />;
  const mends = mendsOf(card, layout);
  return (
    <Check {...props} judgement={judgement} faults={mends}>
      <Mends mends={mends} />
    </Check>
  );
}
