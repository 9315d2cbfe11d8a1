import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../../platform/download.js';
import { fileDate } from '../../../platform/format.js';
import { useStep } from '../../../play/classes/use-step.js';
import { classTitle } from '../../../play/classes/words.js';
import { OUT } from '../../../play/players/file-news.js';
import { isolated } from '../../../play/table/names.js';
import { Button } from '../../../ui/button.js';
import { formatClassFile } from './class-file.js';
import { ProgressLine } from './progress-line.js';
import { exportClass } from './transfer.js';

export function ExportButton({ id }: { id: string }): JSX.Element {
  const step = useStep();
  const [share, setShare] = useState(0);
  const [saved, setSaved] = useState<string | null>(null);
  const save = async (): Promise<void> => {
    setSaved(null);
    setShare(0);
    const file = await exportClass(id, setShare);
    const name = `${classTitle(file)} ${fileDate()}.json`;
    download(name, formatClassFile(file), 'application/json');
    setSaved(name);
  };
  return (
    <>
      <Button icon={OUT} onClick={() => step.run(save)}>{t`Export the class`}</Button>
      {step.isBusy && <ProgressLine words={t`Exporting…`} share={share} />}
      {step.faultLine}
      {saved && (
        <p role="status">
          {t`Look for ${{ name: isolated(saved) }} in your downloads.`}{' '}
          {t`Anyone can read the names, passes and results in it, so keep it safe.`}
        </p>
      )}
    </>
  );
}
