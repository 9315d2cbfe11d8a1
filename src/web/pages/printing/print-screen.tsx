import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { settled, type CardChoice } from '../../../cards/deal.js';
import type { Idea } from '../../../cards/ideas.js';
import { CHAPTERS } from '../../../cards/journey.js';
import { codeOf } from '../../../print/deck-name.js';
import {
  PRINTED_KINDS,
  PRINTED_LANGUAGES,
  showsCards,
  type Choices,
} from '../../../print/options.js';
import { playable, readDeck } from '../../data/decks/store.js';
import { useStored } from '../../data/decks/use-stored.js';
import { language, say } from '../../platform/i18n.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import { LessonField } from '../../play/set-up/lesson-field.js';
import { amendEntry } from '../../platform/history.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { cardChoice, choosePrint, lessonParts, printChoices } from './choices.js';
import { DeckLine, useDeckToPrint } from './deck-line.js';
import { usePrintJob } from './job.js';
import { isPrintable, type PrintedChoice } from './kept-decks.js';
import { PartChoice } from './part-choice.js';
import { PdfLanguage } from './pdf-language.js';
import './printing.css';
import { Report } from './report.js';
import { PrintSettings, settingsWords } from './settings.js';

const DOWNLOAD = 'M12 4v11M7 10.5l5 5 5-5M5 20h14';

interface PrintScreenProps {
  /** The id of the deck that a link names. */
  given: string | undefined;
  lesson?: Idea;
}

export function PrintScreen({ given, lesson }: PrintScreenProps): JSX.Element {
  const [choices, setChoices] = useState(() => ({
    ...printChoices(),
    ...(lesson && { parts: lessonParts(lesson) }),
  }));
  const [cards, setCards] = useState((): PrintedChoice =>
    lesson ? { set: CHAPTERS[lesson].set, level: 'mixed', lesson } : cardChoice(given),
  );
  const own = useStored(() => (cards.deckId ? readDeck(cards.deckId) : undefined), [cards.deckId]);
  useLayoutEffect(() => {
    if (given) choosePrint(cards);
  }, []);
  const toPrint = useDeckToPrint(cards);
  const { job, start, stop } = usePrintJob(choices, cards);
  // A PDF of other cards is no longer news.
  useLayoutEffect(() => {
    if (job.stage === 'ready') stop();
  }, [toPrint && codeOf(toPrint.deck)]);
  const online = useOnline();
  const report = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (job.stage !== 'idle') report.current?.scrollIntoView({ block: 'nearest' });
  }, [job.stage]);

  const choose = (change: Partial<Choices>): void => {
    // The parts chosen for a lesson are not kept for other printing.
    const { parts = choices.parts, ...others } = change;
    setChoices(cards.lesson ? { ...choosePrint(others), parts } : choosePrint(change));
  };
  const chooseCards = (change: Partial<CardChoice>, before: CardChoice = cards): void => {
    const next = { ...before, ...change };
    setCards(next);
    choosePrint(next);
    // So that a reload keeps the deck. Navigating would take the focus from the list.
    amendEntry({}, next.deckId ? `#/print/deck/${next.deckId}` : '#/print');
  };
  const leaveLesson = (): void => {
    setChoices(printChoices());
    chooseCards({}, cardChoice(undefined));
  };
  if (!isPrintable(cards)) return <Trouble message={say(DEAD_ENDS.deck)} />;

  const copy = toPrint?.others === 'deleted' ? toPrint.deck : null;
  const leftOut = own ? own.cards.length - playable(own).cards.length : 0;
  const { parts } = choices;
  const cardless = toPrint?.deck.cards.length === 0 && showsCards(parts);
  const obstacle =
    parts.length === 0
      ? t`Choose at least one thing to print.`
      : cardless
        ? t`This deck has no card to print yet.`
        : null;
  const busy = job.stage === 'loading' || job.stage === 'drawing';
  const languageField = (
    <PdfLanguage value={choices.language} onChange={(chosen) => choose({ language: chosen })} />
  );
  // Nobody should have to open the fold to learn that the PDF will not be in the page's language.
  const isLanguageFolded = PRINTED_LANGUAGES.includes(language.value);
  const field = {
    beside: (
      <PartChoice
        set={(own ?? copy)?.set ?? settled(cards).set}
        value={parts}
        onChange={(chosen) => choose({ parts: chosen })}
      />
    ),
    note: (
      <>
        {cards.lesson === 'memory' && (
          <p>{t`A worksheet cannot turn face down, so print the cards. Show each for eight seconds, then turn it over.`}</p>
        )}
        {toPrint && showsCards(parts) && !cardless && (
          <DeckLine {...toPrint} choice={cards} language={choices.language} />
        )}
        {leftOut > 0 && (
          <p class="printing-fault">{t`${plural({ cards: leftOut }, { one: '# card', other: '# cards' })} of this deck can’t be built, and will be left out.`}</p>
        )}
      </>
    ),
    chosen: settingsWords(choices),
    children: (
      <PrintSettings choices={choices} choose={choose}>
        {isLanguageFolded && languageField}
      </PrintSettings>
    ),
  };
  const back = lesson ? `#/lessons/${lesson}` : given ? '#/workshop' : '#/teach';
  return (
    <Page title={t`Print and play`} back={back} class="printing" wide>
      {online ? (
        <p>{t`Make a PDF of the game, print it, and cut it out.`}</p>
      ) : (
        <p class="printing-fault">{t`Printing needs a connection. Go online, then try again.`}</p>
      )}
      {!isLanguageFolded && <div class="panel">{languageField}</div>}
      <div class="panel">
        {cards.lesson ? (
          <LessonField {...field} idea={cards.lesson} onLeave={leaveLesson} />
        ) : (
          <CardsField
            {...field}
            value={cards}
            otherDeck={copy && { title: copy.title ?? '', set: copy.set, size: copy.cards.length }}
            kinds={copy ? [] : PRINTED_KINDS}
            onChange={chooseCards}
          />
        )}
      </div>
      <Button
        class="submit"
        primary={!busy}
        disabled={obstacle !== null}
        onClick={busy ? stop : start}
      >
        {!obstacle && <Icon icon={busy ? 'close' : DOWNLOAD} />}
        {obstacle ?? (busy ? t`Stop` : t`Download the PDF`)}
      </Button>
      <div ref={report} class="printing-report panel stack" role="status" aria-atomic="false">
        <Report job={job} backs={choices.backs} online={online} />
      </div>
    </Page>
  );
}

/** Only a hint: a server on this machine answers with no network, so the button still tries. */
function useOnline(): boolean {
  const [online, setOnline] = useState(navigator.onLine);
  useLayoutEffect(() => {
    const stop = new AbortController();
    for (const type of ['online', 'offline']) {
      addEventListener(type, () => setOnline(navigator.onLine), { signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  return online;
}
