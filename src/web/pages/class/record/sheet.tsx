import { msg, plural, t } from '@lingui/core/macro';
import type { MessageDescriptor } from '@lingui/core';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Idea } from '../../../../cards/ideas.js';
import type { Result } from '../../../../protocol/class.js';
import { homeSheetOf } from '../../../../reports/home-sheet.js';
import { directionOf } from '../../../../text/direction.js';
import { wordingOf, type Wording } from '../../../platform/other-language.js';
import type { ClassProps, NamedPupil } from '../../../play/classes/open.js';
import { LanguageWait } from '../../../play/classes/pupil-language.js';
import { useLanguageFold } from '../../../play/classes/use-language-fold.js';
import { isolated } from '../../../play/table/names.js';
import { PrintButton } from '../../../reports/print-button.js';
import { Face } from '../../../ui/face.js';
import { CHAPTER_LABELS } from '../../../ui/journey-labels.js';
import { LessonPicture } from '../../../ui/lesson-picture.js';
import { Page } from '../../../ui/page.js';
import '../../../ui/paper.css';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { PlayerName } from '../../../ui/player-tile.js';
import { GAME_NAME } from '../../../ui/screen.js';
import { longDate } from '../homework/words.js';
import './sheet.css';
import { useRecord } from './use-record.js';
import { lastWeeks, Weeks, WEEKS_ACROSS } from './weeks.js';

/** For a parent who has never seen the game. */
const TO_TRY: Record<Idea, MessageDescriptor> = {
  mixing: msg`Before building a card, point together at each violet, green or orange square, and ask: “Which two colours make this one?”`,
  chains: msg`Find two mixed squares that touch, and ask: “Which colour is in both?” Lay a piece of that colour across them first.`,
  hidden: msg`Count the squares that need each colour. If there are too few for the pieces, ask: “Where could one hide on its own colour?”`,
  rings: msg`Find four mixed squares in a block. Go round them with a finger, and name the colour that each shares with the next.`,
  mirrors: msg`Before saying that a picture is finished, choose one square and ask: “What is on its left, and what is on its right? Is it the same on the card?”`,
  mystery: msg`Build the squares that can be seen first. Then look at the pieces left over, and ask: “Where could these go?”`,
  'two-tone': msg`Pick up one piece, say its two colours aloud, and look together for two squares side by side that need them.`,
  memory: msg`While the card is on show, describe it aloud together, a row at a time. Then build from the words.`,
  expert: msg`Start at a square that has only one neighbour. If the rest will not fit, take a piece back: that is part of the puzzle.`,
};

interface SheetForHomeProps extends ClassProps {
  pupil: NamedPupil;
  notice: ComponentChildren;
}

/** One page about one child. It has nothing of the class, not even its title, which may name another. */
export function SheetForHome({ pupil, notice, ...ofClass }: SheetForHomeProps): JSX.Element {
  const { opened } = ofClass;
  const { results, status } = useRecord(opened, pupil);
  const { language, fold } = useLanguageFold(ofClass, pupil);
  const wording = wordingOf(language);
  const isWaiting = typeof wording === 'string';
  return (
    <Page
      title={t`Sheet for home`}
      back={`#/class/${opened.id}/pupil/${pupil.number}`}
      wide
      class="printable home-sheet"
      corner={<PrintButton disabled={!results || isWaiting} />}
    >
      <div class="on-screen stack">
        {notice}
        {fold}
        {status}
      </div>
      {isWaiting ? (
        <LanguageWait state={wording} />
      ) : (
        results && <Sheet {...{ pupil, results, wording }} />
      )}
    </Page>
  );
}

interface SheetProps {
  pupil: NamedPupil;
  results: readonly Result[];
  wording: Wording;
}

/** All of it is in the pupil's language, so it has no use for `t`. */
function Sheet({ pupil, results, wording }: SheetProps): JSX.Element {
  const { language, say } = wording;
  const { built, alone, pictures, ideas, toTry } = useMemo(
    () => homeSheetOf(results, Date.now()),
    [results],
  );
  const name = isolated(pupil.name);
  return (
    <article class="panel" lang={language} dir={directionOf(language)}>
      <header>
        <Face of={pupil.look} />
        <div>
          <h2>
            <PlayerName name={pupil.name} />
          </h2>
          <p class="quiet">
            {say(msg`Sheet for home`)} · <bdi translate={false}>{GAME_NAME}</bdi> ·{' '}
            {longDate(Date.now(), language)}
          </p>
        </div>
      </header>
      <section>
        <p>
          {say(
            msg`In this puzzle, a child copies the picture on a card with six see-through pieces. Where two pieces cross, their colours mix.`,
          )}
        </p>
        <h3>
          {built > 0
            ? say(msg`${name} has built ${plural(built, { one: '# card', other: '# cards' })}.`)
            : results.length > 0
              ? say(msg`${name} has made a start.`)
              : say(msg`${name} has not had a go here yet.`)}
        </h3>
        {alone > 0 && (
          <p>
            {say(
              msg`Built alone: ${alone}. That means right the first time, with no help from the game.`,
            )}
          </p>
        )}
        {built > 0 && (
          <div class="sheet-pictures">
            {pictures.map((pattern) => (
              <Emblem key={pattern} pattern={pattern} marked />
            ))}
          </div>
        )}
      </section>
      <section class="sheet-try">
        <LessonPicture chapter={toTry} />
        <div>
          <h3>{say(msg`One thing to try together`)}</h3>
          <p>{say(TO_TRY[toTry])}</p>
        </div>
      </section>
      {ideas.length > 0 && (
        <section class="sheet-weeks">
          <h3>{say(msg`Week by week`)}</h3>
          <p>
            {say(
              msg`Cards built alone, of those tried in the week from each date. Each row counts only the cards that need its idea. The cards differ from week to week, so ups and downs are to be expected.`,
            )}
          </p>
          {ideas.map(({ idea, weeks }) => (
            <div key={idea}>
              <h4>{say(CHAPTER_LABELS[idea])}</h4>
              <Weeks weeks={lastWeeks(weeks, WEEKS_ACROSS)} wording={wording} />
            </div>
          ))}
        </section>
      )}
    </article>
  );
}
