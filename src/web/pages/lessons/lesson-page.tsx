import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { shownCard, type Card } from '../../../cards/card.js';
import type { Idea } from '../../../cards/ideas.js';
import { parseCell } from '../../../rules/cell.js';
import { judge } from '../../../rules/judge.js';
import type { SetName } from '../../../rules/kumi.js';
import { parseLayout } from '../../../rules/layout.js';
import { SET_LABELS, VERDICT_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { lessonName } from '../../play/set-up/words.js';
import { describeCard } from '../../play/table/commentary.js';
import { Button } from '../../ui/button.js';
import { CHAPTER_LESSONS } from '../../ui/chapter-lessons.js';
import { LessonPicture } from '../../ui/lesson-picture.js';
import { Page } from '../../ui/page.js';
import '../../ui/paper.css';
import { LayoutPicture } from '../../ui/pictures/layout.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { PLANS } from './plans.js';
import { Starts } from './starts.js';

interface LessonProps {
  idea: Idea;
  set: SetName;
  cards: readonly Card[];
}

/** One lesson, which prints on half a sheet. */
export function LessonPage({ idea, set, cards }: LessonProps): JSX.Element {
  const { show, ask } = PLANS[idea];
  return (
    <Page
      title={lessonName(idea)}
      back="#/lessons"
      wide
      class="lesson-page printable"
      corner={<Button onClick={() => print()}>{t`Print`}</Button>}
    >
      <p class="lesson-gist">{say(CHAPTER_LESSONS[idea])}</p>
      <Starts idea={idea} />
      <div class="lesson-steps">
        <section class="panel">
          <h2>{t`What to show`}</h2>
          <LessonPicture chapter={idea} />
          <p>{say(show)}</p>
        </section>
        <section class="panel">
          <h2>{t`What to ask`}</h2>
          <div class="lesson-figures">
            <NumberedCard cards={cards} number={ask.card} />
          </div>
          <p>
            <b>{say(ask.question)}</b>
          </p>
          <p>{say(ask.answer)}</p>
        </section>
        <Mistake {...{ idea, set, cards }} />
      </div>
      <section class="panel lesson-cards">
        <h2>
          {t`The cards`} <small class="quiet">{say(SET_LABELS[set])}</small>
        </h2>
        <div>
          {cards.map(({ pattern }, i) => (
            <NumberedCard key={pattern} cards={cards} number={i + 1} />
          ))}
        </div>
      </section>
    </Page>
  );
}

function Mistake({ idea, set, cards }: LessonProps): JSX.Element {
  const { card, verdict, text, help, ...mistake } = PLANS[idea].mistake;
  const layout = parseLayout(mistake.layout, set);
  const { cells } = judge((cards[card - 1] as Card).pattern, layout);
  return (
    <section class="panel">
      <h2>{t`The mistake to expect`}</h2>
      <div class="lesson-figures">
        <NumberedCard cards={cards} number={card} />
        <figure>
          {/* A mirror image is wrong as a whole, and crosses would hide its shape. */}
          <LayoutPicture
            layout={layout}
            faults={verdict === 'mirrored' ? [] : cells.flatMap((cell) => parseCell(cell) ?? [])}
          />
          <figcaption class="lesson-verdict">{say(VERDICT_LABELS[verdict])}</figcaption>
        </figure>
      </div>
      <p>{say(text)}</p>
      <p>
        <b>{say(help)}</b>
      </p>
    </section>
  );
}

/** `number` counts from 1, as on the dealer screen and the worksheet. */
function NumberedCard({ cards, number }: { cards: readonly Card[]; number: number }): JSX.Element {
  const card = shownCard(cards[number - 1] as Card);
  return (
    <figure>
      <PatternPicture pattern={card.pattern} label={describeCard(card)} />
      <figcaption>{t`Card ${number}`}</figcaption>
    </figure>
  );
}
