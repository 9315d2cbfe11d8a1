import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { patternOf } from '../../../rules/pattern.js';
import { language } from '../../platform/i18n.js';
import { describePattern } from '../cloth/speech.js';
import { LayoutPicture } from '../../ui/pictures/layout.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { faultsOf } from '../../ui/pictures/check-steps.js';
import { Face, type Appearance } from '../../ui/face.js';
import { FittedName } from '../../ui/fitted-name.js';
import { Icon } from '../../ui/icon.js';
import { callDetail } from '../../ui/call-detail.js';
import type { Captions } from './captions.js';
import type { Frame } from './reel.js';

interface ClothProps {
  name: string;
  face: Appearance;
  frame: Frame;
}

interface StageProps {
  card: Card;
  cloths: ClothProps[];
  captions: Captions;
}

/** The card, and every cloth beside it. */
export function Stage({ card, cloths, captions }: StageProps): JSX.Element {
  // The clock renders the replay many times a second, and a picture changes only at a drop.
  const figures = useMemo(
    () => (
      <div style={{ '--tile': largestTile(cloths.length + 1) }}>
        <figure>
          <PatternPicture pattern={card.pattern} label={captions.describeCard(card)} />
          <figcaption>
            <b>{t`The card`}</b>
            <span>
              <FittedName name={captions.cardName(card)} />
            </span>
          </figcaption>
        </figure>
        {cloths.map((cloth, i) => (
          <ClothFigure key={i} {...cloth} />
        ))}
      </div>
    ),
    [language.value, card, ...cloths.flatMap(({ name, frame }) => [name, frame])],
  );
  return <div class="replay-stage">{figures}</div>;
}

function ClothFigure({ name, face, frame: { pieces, call } }: ClothProps): JSX.Element {
  const right = call?.verdict === 'correct';
  const down = t`${{ kumi: pieces.length }} Kumi down`;
  const drawable = pieces.length > 0 && call?.verdict !== 'overstacked';
  return (
    <figure class={call ? (right ? 'right' : 'wrong') : undefined}>
      <LayoutPicture
        layout={pieces}
        faults={faultsOf(call)}
        label={drawable ? describePattern(patternOf(pieces)) : down}
        whole
      />
      <Face of={face} />
      <figcaption>
        <FittedName name={name} />
        <span>
          {call && <Icon icon={right ? 'check' : 'close'} />}
          {call ? callDetail(call, 2) : down}
        </span>
      </figcaption>
    </figure>
  );
}

/** A CSS length: the side of a tile, with whichever number of columns makes it largest. */
function largestTile(tiles: number): string {
  const sides = Array.from({ length: tiles }, (_, i) => {
    const rows = Math.ceil(tiles / (i + 1));
    return `min(100cqw / ${i + 1} - var(--space), 100cqh / ${rows} - var(--caption))`;
  });
  return `max(${sides.join()})`;
}
