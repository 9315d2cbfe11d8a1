import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DECK_LIMITS } from '../../../cards/deck-fault.js';
import type { DeckFile } from '../../../cards/deck-file.js';
import { describeFault } from '../../../text/deck-faults.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { isDeckSaved } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';
import { cellsAtFault } from './finding.js';
import { KeepButton } from './keep-button.js';
import { MarkedPicture } from './marked-picture.js';
import { Preview } from './preview.js';
import { ResultHeading } from './result-heading.js';
import { summaryOf } from './words.js';
import './import-report.css';

/** Faults are listed this many at a time, since each may have a picture. */
const PAGE = 50;

interface ImportReportProps {
  file: DeckFile;
  /** The title, if the file gives none. */
  fileName: string;
  onLine: ((line: number) => void) | undefined;
  onSaved: () => void;
  /** The text has changed since. The faults stay, to be mended one by one. */
  stale: boolean;
  /** Under the heading. */
  children: ComponentChildren;
}

/**
 * A deck is taken whole or not at all. Cards that cannot be built come along, marked, to be mended
 * in the editor; any other fault might lose or change a card, and must be mended in the text.
 */
export function ImportReport(props: ImportReportProps): JSX.Element {
  const { file, fileName, onLine, onSaved, stale, children } = props;
  const [count, setCount] = useState(PAGE);
  const { set, cards, faults } = file;
  const isWhole = faults.every(({ code }) => code === 'unbuildable');
  const named = file.title ?? fileName.slice(0, DECK_LIMITS.text).trim();
  const title = named || t`Deck without a name`;
  const arrival = { title, set, cards, isUntitled: !named };
  const open = (id: string): void => {
    if (isDeckSaved(id)) onSaved();
    navigate(`workshop/deck/${id}`, true);
  };
  return (
    <>
      <ResultHeading of={file}>
        {isWhole ? (
          <>
            <bdi>{title}</bdi> · {summaryOf(file)}
          </>
        ) : (
          t`${plural({ faults: faults.length }, { one: '# thing', other: '# things' })} to mend`
        )}
      </ResultHeading>
      {children}
      {stale ? (
        <p>{t`The text has changed. Press “Read the cards” when you have mended it.`}</p>
      ) : (
        faults.length > 0 && (
          <p>
            {isWhole
              ? t`${plural({ cards: faults.length }, { one: '# card', other: '# cards' })} can’t be built. You can still add the whole deck, and mend it in the workshop.`
              : t`Nothing has been imported. Mend the text, then try again.`}
          </p>
        )
      )}
      {isWhole && !stale && <KeepButton primary arrival={arrival} onKept={open} />}
      {faults.length > 0 && (
        <ul class="deck-faults panel">
          {faults.slice(0, count).map((fault, i) => {
            const { line } = fault;
            const said = describeFault(say, fault);
            return (
              <li key={i}>
                {fault.code === 'unbuildable' && (
                  <MarkedPicture pattern={fault.pattern} marked={cellsAtFault(fault.cause)} />
                )}
                {onLine && line ? (
                  <Button bare onClick={() => onLine(line)}>
                    {said}
                  </Button>
                ) : (
                  said
                )}
              </li>
            );
          })}
        </ul>
      )}
      {faults.length > count && (
        <Button onClick={() => setCount(2 * count)}>
          {t`Show more (${{ hidden: faults.length - count }} left)`}
        </Button>
      )}
      {isWhole && !stale && <Preview set={set} cards={cards} />}
    </>
  );
}
