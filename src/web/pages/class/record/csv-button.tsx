import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Result } from '../../../../protocol/class.js';
import { classCsvParts } from '../../../../reports/class-csv.js';
import { download } from '../../../platform/download.js';
import { fileDate } from '../../../platform/format.js';
import { byNumber, type OpenClass } from '../../../play/classes/open.js';
import { useStep } from '../../../play/classes/use-step.js';
import { classTitle } from '../../../play/classes/words.js';
import { csvFile } from '../../../reports/csv.js';
import { Button } from '../../../ui/button.js';
import { usePupils } from '../homework/pupils.js';
import { fetchRecord } from '../homework/requests.js';
import { ideaName } from '../homework/words.js';
import { sourceLine } from './words.js';

export function ClassCsvButton({ opened }: { opened: OpenClass }): JSX.Element {
  const pupils = usePupils(opened);
  const step = useStep();
  const save = async (): Promise<void> => {
    const fetched = new Map<number, readonly Result[]>();
    for (const number of byNumber(pupils.map((pupil) => pupil.number))) {
      fetched.set(number, await fetchRecord(opened.proof, number));
    }
    const records = pupils.map(({ number, label }) => ({
      name: label,
      results: fetched.get(number) ?? [],
    }));
    const title = classTitle(opened);
    const csv = csvFile(navigator.languages[0], (wording) =>
      classCsvParts(title, records, {
        ...wording,
        source: (result) => sourceLine(result, opened.homework),
        ideaName,
        date: fileDate,
      }),
    );
    download(`${title}-${fileDate()}.csv`, csv, 'text/csv');
  };
  return (
    <>
      <Button aria-busy={step.isBusy} onClick={() => step.run(save)}>
        {step.isBusy ? t`Fetching the results…` : t`Download CSV`}
      </Button>
      {step.faultLine}
    </>
  );
}
