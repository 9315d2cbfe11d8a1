import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { say } from '../../../platform/i18n.js';
import { navigate } from '../../../platform/navigation.js';
import { newPass } from '../../../play/classes/changes.js';
import { newKey } from '../../../play/classes/key.js';
import { useStep } from '../../../play/classes/use-step.js';
import { classTitle } from '../../../play/classes/words.js';
import { FILE_FAULTS, IN } from '../../../play/players/file-news.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';
import { openClassFile, type ClassFile, type ClassFileFault } from './class-file.js';
import { ProgressLine } from './progress-line.js';
import { importClass, resultsIn } from './transfer.js';

const FAULTS = {
  ...FILE_FAULTS,
  'other-kind': msg`That is not a class’s file from this game. To use a list of names, paste it into a new class.`,
  'not-unicode': msg`That file is not UTF-8 text. If it is a class’s file, save it again as UTF-8, or export a new one.`,
};

export function ImportButton(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [picked, setPicked] = useState<ClassFile | ClassFileFault | null>(null);
  const pick = (): void => picker.current?.click();

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) setPicked(await openClassFile(file));
    // Or choosing the same file again would fire no event.
    input.value = '';
  }

  return (
    <>
      <Button icon={IN} onClick={pick}>{t`Import a class`}</Button>
      <input ref={picker} type="file" hidden onChange={(e) => void open(e.currentTarget)} />
      {picked && (
        <Dialog title={t`Import a class`} onClose={() => setPicked(null)}>
          {typeof picked === 'string' ? (
            <>
              <p
                class="class-fault"
                role="alert"
              >{`${say(FAULTS[picked])} ${t`Nothing was changed.`}`}</p>
              <Button icon={IN} onClick={pick}>{t`Choose a file`}</Button>
            </>
          ) : (
            <Importing file={picked} />
          )}
        </Dialog>
      )}
    </>
  );
}

function Importing({ file: picked }: { file: ClassFile }): JSX.Element {
  const step = useStep();
  const [share, setShare] = useState(0);
  // Kept for another try, which then goes on with the same class.
  const draft = useRef({ file: picked, key: newKey() });
  const send = (): void =>
    step.run(async () => {
      const { file, key } = draft.current;
      navigate(`class/${await importClass(file, key, setShare)}`);
    });
  const sendCopy = (): void => {
    const pupils = picked.pupils.map((pupil) => ({ ...pupil, pass: newPass() }));
    draft.current = { file: { ...picked, pupils }, key: newKey() };
    send();
  };
  const pupils = plural({ pupils: picked.pupils.length }, { one: '# pupil', other: '# pupils' });
  const results = plural({ results: resultsIn(picked) }, { one: '# result', other: '# results' });
  return (
    <>
      <p>
        <b>
          <bdi translate={false}>{classTitle(picked)}</bdi>
        </b>
        <br />
        {`${pupils} · ${results}`}
      </p>
      {step.isBusy ? (
        <ProgressLine words={t`Importing… Keep this page open.`} share={share} />
      ) : step.fault === 'pass-taken' ? (
        <>
          <p role="alert">{t`This class is on this server already. A copy would be a separate class, with new passes.`}</p>
          <Button primary onClick={sendCopy}>{t`Import a copy`}</Button>
        </>
      ) : (
        <>
          <p>{t`It gets a new key. The passes keep their codes, but print them again if this server has another address.`}</p>
          {step.faultLine}
          <Button primary onClick={send}>{t`Import`}</Button>
        </>
      )}
    </>
  );
}
