import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CLASS_LIMITS } from '../../../../protocol/class.js';
import { addPupils, newPass, retitle } from '../../../play/classes/changes.js';
import type { ClassProps } from '../../../play/classes/open.js';
import { useStep } from '../../../play/classes/use-step.js';
import { classTitle } from '../../../play/classes/words.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';
import { usableName } from '../../../ui/fields/name-field.js';
import { lookName } from '../../../ui/look-name.js';
import { Page } from '../../../ui/page.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import { LineField } from './line-field.js';
import './list-screen.css';
import { NamesField, NamesPreview } from './names-field.js';
import { PupilForm } from './pupil-form.js';
import { useNames } from './use-names.js';

/** Where pupils are added, renamed and erased (K1), and a pass is replaced (K3). */
export function ListScreen(props: ClassProps & { notice: JSX.Element | null }): JSX.Element {
  const { id, pupils } = props.opened;
  const [shown, show] = useState<number | 'adding' | null>(null);
  const [added, setAdded] = useState<readonly string[]>([]);
  const close = (): void => show(null);
  const chosen = pupils.find(({ number }) => number === shown);
  const newcomers = pupils.filter(({ pass }) => added.includes(pass)).map(({ number }) => number);
  return (
    <Page title={t`The list`} back={`#/class/${id}`} wide class="class-list">
      {props.notice}
      <div class="class-list-head">
        <TitleForm key={props.opened.title} {...props} />
        <Button primary onClick={() => show('adding')}>{t`Add pupils`}</Button>
      </div>
      <div role="status">
        {newcomers.length > 0 && (
          <p class="panel">
            {plural(
              { pupils: newcomers.length },
              { one: '# pupil added.', other: '# pupils added.' },
            )}{' '}
            <Button
              bare
              href={`#/class/${id}/passes/${newcomers.join('.')}`}
            >{t`Print the new passes`}</Button>
          </p>
        )}
      </div>
      <section class="panel stack">
        <h2>{plural({ pupils: pupils.length }, { one: '# pupil', other: '# pupils' })}</h2>
        {pupils.length > 0 && (
          <p class="quiet">{t`Press a pupil to rename or erase them, or to replace a lost pass.`}</p>
        )}
        <ul>
          {pupils.map(({ number, name, look }) => (
            <li key={number}>
              <Button onClick={() => show(number)}>
                <PlayerTile as="span" face={look} name={name} status={lookName(look)} />
              </Button>
            </li>
          ))}
        </ul>
      </section>
      {chosen && (
        <Dialog title={lookName(chosen.look)} onClose={close}>
          <PupilForm {...props} pupil={chosen} onDone={close} />
        </Dialog>
      )}
      {shown === 'adding' && (
        <Dialog title={t`Add pupils`} onClose={close}>
          <AddForm
            {...props}
            onAdded={(passes) => {
              setAdded([...added, ...passes]);
              close();
            }}
          />
        </Dialog>
      )}
    </Page>
  );
}

function TitleForm({ opened, reload }: ClassProps): JSX.Element {
  const [typed, setTyped] = useState(opened.title);
  const step = useStep();
  const title = usableName(typed, CLASS_LIMITS.name);
  const save = (event: Event): void => {
    event.preventDefault();
    step.run(() => retitle(opened.id, title).then(reload));
  };
  return (
    <form onSubmit={save}>
      <LineField
        label={t`Title (optional)`}
        fallback={classTitle({ title: '' })}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" disabled={title === opened.title}>{t`Rename`}</Button>
      {step.faultLine}
    </form>
  );
}

function AddForm({
  opened,
  reload,
  onAdded,
}: ClassProps & { onAdded: (passes: string[]) => void }): JSX.Element {
  // As the class was when the form opened: pupils whose answer was lost must not count twice.
  const [present] = useState(() => opened.pupils.map(({ name }) => name));
  const names = useNames(present);
  const step = useStep();
  const newcomers = useMemo(
    () => names.names.map(({ name }) => ({ name, pass: newPass() })),
    [names.names],
  );
  const add = (event: Event): void => {
    event.preventDefault();
    step.run(async () => {
      await addPupils(opened.id, newcomers);
      await reload();
      onAdded(newcomers.map(({ pass }) => pass));
    });
  };
  return (
    <form class="stack" onSubmit={add}>
      <NamesField names={names} />
      {names.text.trim() && <NamesPreview names={names} />}
      <p class="quiet">{t`They also get the whole class’s current homework.`}</p>
      {step.faultLine}
      <Button primary type="submit" disabled={newcomers.length === 0 || names.fault !== null}>
        {t`Add to the class`}
      </Button>
    </form>
  );
}
