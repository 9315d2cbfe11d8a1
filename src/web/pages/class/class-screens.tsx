import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../platform/navigation.js';
import { isDeadKey, isShutOut } from '../../play/classes/refusals.js';
import { classFaultLine } from '../../play/classes/words.js';
import { Button } from '../../ui/button.js';
import { Trouble } from '../../ui/screen.js';
import { KeyCard } from './key/key-card.js';
import { KeyScreen } from './key/key-screen.js';
import { NewPasses } from './key/new-passes.js';
import { ListScreen } from './list/list-screen.js';
import { useLeavingQuestion } from '../../ui/use-leaving-question.js';
import { ClassMenu, ConfirmForgetting } from './menu.js';
import { Opening } from './opening.js';
import { Passes } from './passes.js';
import { ClassPage } from './record/class-page.js';
import { leaveClass, useClass, useKeptClasses } from './use-class.js';

/** Opens a class of this device, and shows the screen of it that `path` names. */
export function ClassScreens({ id, path }: { id: string; path: string }): JSX.Element {
  const { opened, fault, reload } = useClass(id);
  const kept = useKeptClasses().find((one) => one.id === id);
  const isUnsaved = kept?.isUnsaved === true;
  const [isForgetting, setForgetting] = useState(false);
  useLeavingQuestion(isUnsaved && opened !== null);

  if (!opened || !kept) {
    if (!fault) return <Opening />;
    return (
      <Trouble message={classFaultLine(fault)}>
        {!isShutOut(fault) && <Button primary onClick={() => void reload()}>{t`Try again`}</Button>}
        {isForgetting && <ConfirmForgetting id={id} onNo={() => setForgetting(false)} />}
        {kept && !isForgetting && (
          <Button
            onClick={() => (isDeadKey(fault) ? leaveClass(id) : setForgetting(true))}
          >{t`Forget it on this device`}</Button>
        )}
      </Trouble>
    );
  }

  const stale = fault && (
    <p class="panel class-fault on-screen" role="status">
      {`${t`This page may be out of date.`} ${classFaultLine(fault)}`}
    </p>
  );
  const [screen, rest = ''] = path.split('/');
  const props = { opened, reload };
  if (screen === 'key') return <KeyScreen {...props} kept={kept} isStale={fault !== null} />;
  if (screen === 'list') return <ListScreen {...props} notice={stale} />;
  if (screen === 'passes') return <Passes opened={opened} only={rest} notice={stale} />;
  const notice = (
    <>
      {stale}
      {isUnsaved && path === '' && !(fault && kept.nextKey) && (
        <KeyCard opened={opened} isUnsaved>
          <Button onClick={() => navigate(`class/${id}/key`)}>{t`Print the key`}</Button>
        </KeyCard>
      )}
      {path === '' && <NewPasses kept={kept} />}
    </>
  );
  return <ClassPage {...props} path={path} notice={notice} menu={<ClassMenu opened={opened} />} />;
}
