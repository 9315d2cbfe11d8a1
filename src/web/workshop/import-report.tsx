import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { DECK_LIMITS } from '../../cards/deck-fault.js';
import type { DeckFile } from '../../cards/deck-file.js';
import { describeFault } from '../../text/deck-faults/index.js';
import { navigate } from '../app/router.js';
import { addDeck } from '../decks/store.js';
import { Icon } from '../ui/icon.js';
import { CardGrid } from './card-grid.js';
import { faultWords, summaryOf, workshopWords } from './words.js';

interface ImportReportProps {
  file: DeckFile;
  /** The title, if the file gives none. */
  fileName: string;
  onLine: ((line: number) => void) | undefined;
  onAdded: () => void;
}

/**
 * A deck is taken whole or not at all. Cards that cannot be built come along, marked, to be mended
 * on the bench; any other fault might lose or change a card, and must be mended in the text.
 */
export function ImportReport({ file, fileName, onLine, onAdded }: ImportReportProps): JSX.Element {
  const t = workshopWords.value;
  const { set, cards, faults } = file;
  const isWhole = faults.every(({ code }) => code === 'unbuildable');
  const title = file.title ?? (fileName.slice(0, DECK_LIMITS.text).trim() || t.untitled);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [file]);
  const add = (): void => {
    onAdded();
    navigate(`workshop/deck/${addDeck(title, set, cards).id}`, true);
  };
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {isWhole ? (
          <>
            <bdi>{title}</bdi> · {summaryOf(file)}
          </>
        ) : (
          t.faults(faults.length)
        )}
      </h2>
      {faults.length > 0 && <p>{isWhole ? t.comeMarked(faults.length) : t.mendFirst}</p>}
      {isWhole && (
        <button class="button primary" onClick={add}>
          <Icon icon="check" />
          {t.keep}
        </button>
      )}
      {faults.length > 0 && (
        <ul class="deck-faults panel">
          {faults.map((fault, i) => {
            const { line } = fault;
            const said = describeFault(faultWords.value, fault);
            return (
              <li key={i}>
                {onLine && line ? <button onClick={() => onLine(line)}>{said}</button> : said}
              </li>
            );
          })}
        </ul>
      )}
      {isWhole && <CardGrid cards={cards} />}
    </>
  );
}
