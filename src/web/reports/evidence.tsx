// Findings about one person, each with the picture that bears it out.
import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardBeside, type Habit } from '../../reports/habits.js';
import { howFar, type HowFar } from '../../reports/how-far.js';
import type { Played } from '../../reports/played.js';
import { parseLayout } from '../../rules/layout.js';
import { COLOUR_LABELS } from '../../text/labels.js';
import { say } from '../platform/i18n.js';
import { LayoutPicture } from '../ui/pictures/layout.js';
import { PatternPicture } from '../ui/pictures/pattern.js';
import './evidence.css';

function habitLine(found: Habit): string {
  const cards = plural({ cards: found.cards }, { one: '# card', other: '# cards' });
  if (found.habit === 'colours')
    return t`Mixes up ${{ one: say(COLOUR_LABELS[found.colours[0]]) }} and ${{ other: say(COLOUR_LABELS[found.colours[1]]) }} (${cards}).`;
  return found.habit === 'mirror'
    ? t`Builds mirror images (${cards}).`
    : t`Misses hidden stacks (${cards}).`;
}

interface MistakeProps {
  habit: Habit;
  /** Of the card in the example. */
  title: string;
  note?: string;
}

export function Mistake({ habit, title, note }: MistakeProps): JSX.Element {
  const { layout, set } = habit.example;
  return (
    <div class="evidence">
      <p>{habitLine(habit)}</p>
      <figure>
        <PatternPicture pattern={cardBeside(habit)} />
        <figcaption>{title}</figcaption>
      </figure>
      <figure>
        <LayoutPicture layout={parseLayout(layout, set)} />
        <figcaption>{t({ message: 'Their try', context: 'one pupil’s wrong layout' })}</figcaption>
      </figure>
      {note && <small>{note}</small>}
    </div>
  );
}

/** True also where the moves were lost in a restart. */
export function bareClothLine(): string {
  return t`No Kumi were recorded on the cloth.`;
}

function howFarLine({ right, of }: HowFar): string {
  return right === of
    ? t`All the Kumi were in the right place. Only the call was missing.`
    : plural(right, {
        one: `# of ${of} Kumi was in the right place.`,
        other: `# of ${of} Kumi were in the right place.`,
      });
}

/** A card that was not built, beside the cloth as it was left. Kumi that lay wrong are crossed. */
export function ClothSoFar({ played, title }: { played: Played; title?: string }): JSX.Element {
  const { card, set, cloth } = played;
  const far = useMemo(() => howFar(played), [card.pattern, set, cloth]);
  return (
    <div class="cloth-so-far">
      <PatternPicture pattern={far?.pattern ?? card.pattern} />
      {far && <LayoutPicture layout={far.layout} faults={far.astray} />}
      <p>
        {title && <b>{title}</b>} {far ? howFarLine(far) : bareClothLine()}
      </p>
    </div>
  );
}
