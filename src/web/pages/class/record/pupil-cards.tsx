import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../../protocol/class.js';
import { lineOf } from '../../../platform/format.js';
import { askClass } from '../../../play/classes/api.js';
import type { OpenClass } from '../../../play/classes/open.js';
import { useStep } from '../../../play/classes/use-step.js';
import { ClothSoFar } from '../../../reports/evidence.js';
import { ReplayDialog, type Replayed } from '../../../reports/replay-dialog.js';
import { ResultTile } from '../../../reports/result-tile.js';
import { cardTitle } from '../../../reports/words.js';
import { Button } from '../../../ui/button.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import type { ShownPupil } from '../homework/pupils.js';
import { shortDate } from '../homework/words.js';
import { factsOf, sourceLine } from './words.js';

const AT_A_TIME = 10;

interface CardsProps {
  opened: OpenClass;
  pupil: ShownPupil;
}

/** A pupil's cards, the newest first. */
export function PupilCards({
  results,
  ...props
}: CardsProps & { results: readonly Result[] }): JSX.Element {
  const [count, setCount] = useState(AT_A_TIME);
  return (
    <section class="pupil-cards">
      <h3>{t`Cards and replays`}</h3>
      <ol>
        {results
          .slice(-count)
          .reverse()
          .map((result) => (
            <PupilCard key={`${result.work} ${result.index}`} {...props} result={result} />
          ))}
      </ol>
      {results.length > count && (
        <Button onClick={() => setCount(count + 2 * AT_A_TIME)}>{t`Earlier cards`}</Button>
      )}
    </section>
  );
}

function PupilCard({ opened, pupil, result }: CardsProps & { result: Result }): JSX.Element {
  const [replayed, replay] = useState<Replayed | null>(null);
  const step = useStep();
  const { work, index, set } = result;
  const fetchReplay = async (): Promise<void> => {
    const { trace } = await askClass('replay', {
      proof: opened.proof,
      pupil: pupil.number,
      work,
      index,
    });
    replay({ name: pupil.label, look: pupil.look, set, cards: [{ ...result, trace }] });
  };
  const where = lineOf([
    sourceLine(result, opened.homework),
    ...[cardTitle(index + 1), shortDate(result.at)].map((part) => part.replaceAll(' ', '\u00a0')),
  ]);
  return (
    <li>
      <Emblem pattern={result.card.pattern} marked />
      <div class="tile-frame">
        <ResultTile attempt={result} />
      </div>
      <p>
        <b>{factsOf(result)}</b>{' '}
        <span class="quiet">
          {where} {result.late && <mark class="late">{t`late`}</mark>}
        </span>
      </p>
      <Button
        round
        icon="play"
        label={t`Replay: ${{ name: where }}`}
        aria-busy={step.isBusy}
        onClick={() => step.run(fetchReplay)}
      />
      {result.result !== 'correct' && <ClothSoFar played={result} />}
      {step.faultLine}
      {replayed && <ReplayDialog {...replayed} onClose={() => replay(null)} />}
    </li>
  );
}
