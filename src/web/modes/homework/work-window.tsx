import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Look } from '../../../protocol/face.js';
import { formatList } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { topicName } from '../../play/classes/words.js';
import { dueLine } from '../../play/homework/words.js';
import { isToDo, routeTo, type Work, type WorkCard } from '../../play/homework/work.js';
import { PanePicture } from '../../play/journey/pane.js';
import { Button } from '../../ui/button.js';
import { Face } from '../../ui/face.js';
import { Icon } from '../../ui/icon.js';
import { lookName } from '../../ui/look-name.js';
import { STATE_LABELS, StateBadge } from './state-line.js';

/** One homework as a window, with a pane for each card. */
export function WorkWindow({ work, whose }: { work: Work; whose: Look | undefined }): JSX.Element {
  const { cards } = work;
  const next = cards.find(isToDo);
  const isLate = cards.some((card) => card.isLate);
  const note = next ? dueLine(work.due) : isLate ? t`A little late, and it counts!` : t`All done!`;
  return (
    <section class="homework-window">
      <header>
        <h2>{topicName(work.topic)}</h2>
        {note && <p>{note}</p>}
        {whose && (
          <p>
            <Face of={whose} /> {t`On the pass of ${{ name: lookName(whose) }}`}
          </p>
        )}
      </header>
      <ol>
        {cards.map((card) => (
          <li key={card.index}>
            <Pane card={card} isNext={card === next} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Pane({ card, isNext }: { card: WorkCard; isNext: boolean }): JSX.Element {
  const { state, isBuilt } = card;
  const name = t`Card ${{ number: card.index + 1 }}`;
  const picture = <PanePicture card={card.card} lit={isBuilt} />;
  if (state === 'to-do') {
    return (
      <Button bare class={isNext ? 'pane next' : 'pane'} href={`#/${routeTo(card)}`} label={name}>
        {picture}
        {isNext && (
          <span class="homework-go">
            <Icon icon="play" />
          </span>
        )}
      </Button>
    );
  }
  const isGivenUp = !isBuilt && state !== 'refused';
  const facts = [
    name,
    isBuilt && t`You built it!`,
    isGivenUp && t`Given up`,
    say(STATE_LABELS[state]),
    card.isLate && t`A little late, and it counts!`,
  ];
  return (
    <div
      class={isBuilt ? 'pane lit' : 'pane'}
      role="img"
      aria-label={formatList(facts.filter((fact) => fact !== false))}
      data-state={state}
    >
      {isGivenUp ? <Icon icon="flag" /> : picture}
      <StateBadge state={state} />
    </div>
  );
}
