import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keptClass } from '../../data/classes/kept.js';
import { navigate } from '../../platform/navigation.js';
import { askClass } from '../../play/classes/api.js';
import type { OpenClass } from '../../play/classes/open.js';
import { useStep } from '../../play/classes/use-step.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/confirm.js';
import { Dialog } from '../../ui/dialog.js';
import { ExportButton } from './file/export-button.js';
import { ClassCsvButton } from './record/csv-button.js';
import { leaveClass } from './use-class.js';

/** What a teacher seldom needs. */
export function ClassMenu({ opened }: { opened: OpenClass }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button round icon="menu" label={t`Menu`} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t`Menu`} onClose={() => setOpen(false)}>
          <Choices opened={opened} />
        </Dialog>
      )}
    </>
  );
}

function Choices({ opened }: { opened: OpenClass }): JSX.Element {
  const { id, proof } = opened;
  const [asking, ask] = useState<'forget' | 'erase' | null>(null);
  const step = useStep();
  const erase = async (): Promise<void> => {
    await askClass('erase', { proof });
    leaveClass(id);
  };
  if (asking === 'forget') return <ConfirmForgetting id={id} onNo={() => ask(null)} />;
  if (asking === 'erase') {
    return (
      <>
        <Confirm
          text={t`This erases the class, with every pupil, pass and result, from the server, for good. Export it first if you may want it back.`}
          yes={t`Erase the class`}
          no={t`Cancel`}
          onYes={() => step.run(erase)}
          onNo={() => ask(null)}
        />
        {step.faultLine}
      </>
    );
  }
  return (
    <>
      <Button onClick={() => navigate(`class/${id}/list`)}>{t`Edit the list`}</Button>
      <Button icon="lock" onClick={() => navigate(`class/${id}/key`)}>{t`The class’s key`}</Button>
      <ClassCsvButton opened={opened} />
      <ExportButton id={id} />
      <Button onClick={() => ask('forget')}>{t`Forget it on this device`}</Button>
      <Button icon="clear" onClick={() => ask('erase')}>{t`Erase the class`}</Button>
    </>
  );
}

export function ConfirmForgetting({ id, onNo }: { id: string; onNo: () => void }): JSX.Element {
  return (
    <Confirm
      text={
        keptClass(id)?.isUnsaved
          ? t`You have not saved this class’s key. If this device forgets it, the class is lost for good.`
          : t`The class stays on the server. To open it here again, you will need its key.`
      }
      yes={t`Forget it on this device`}
      no={t`Cancel`}
      onYes={() => leaveClass(id)}
      onNo={onNo}
    />
  );
}
