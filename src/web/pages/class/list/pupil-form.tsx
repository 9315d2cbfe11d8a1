import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../../../protocol/name.js';
import { navigate } from '../../../platform/navigation.js';
import { erasePupil, renamePupil, replacePass } from '../../../play/classes/changes.js';
import type { ClassProps, NamedPupil } from '../../../play/classes/open.js';
import { useLanguageFold } from '../../../play/classes/use-language-fold.js';
import { useStep } from '../../../play/classes/use-step.js';
import { isolated } from '../../../play/table/names.js';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';
import { LineField } from './line-field.js';

export function PupilForm(
  props: ClassProps & { pupil: NamedPupil; onDone: () => void },
): JSX.Element {
  const {
    opened: { id },
    pupil,
    reload,
    onDone,
  } = props;
  const [typed, setTyped] = useState(pupil.name);
  const [asking, ask] = useState<'pass' | 'erase' | null>(null);
  const step = useStep();
  const { fold } = useLanguageFold(props, pupil);
  const name = isolated(pupil.name);
  const passRoute = `class/${id}/passes/${pupil.number}`;
  const change = (work: () => Promise<void>, then = onDone): void =>
    step.run(() => work().then(reload).then(then));
  const rename = (event: Event): void => {
    event.preventDefault();
    change(() => renamePupil(id, pupil.number, tidy(typed)));
  };
  return (
    <>
      {asking === 'pass' && (
        <Confirm
          text={t`The pass that ${name} has now will stop working, on every device. Their homework and results stay.`}
          yes={t`Replace the pass`}
          no={t`Cancel`}
          onYes={() =>
            change(
              () => replacePass(id, pupil.number),
              () => navigate(passRoute),
            )
          }
          onNo={() => ask(null)}
        />
      )}
      {asking === 'erase' && (
        <Confirm
          text={t`This erases ${name} and all their results from the server, for good. It also closes any party of this class that they have joined.`}
          yes={t`Erase the pupil`}
          no={t`Cancel`}
          onYes={() => change(() => erasePupil(id, pupil.number))}
          onNo={() => ask(null)}
        />
      )}
      {asking === null && (
        <form class="stack" onSubmit={rename}>
          <LineField
            label={t({ message: 'Name', context: 'a pupil’s' })}
            value={typed}
            onChange={setTyped}
          />
          <Button primary type="submit">{t`Rename`}</Button>
          {fold}
          <div class="row">
            <Button onClick={() => navigate(passRoute)}>{t`Print the pass`}</Button>
            <Button onClick={() => ask('pass')}>{t`Replace the pass`}</Button>
            <Button icon="clear" onClick={() => ask('erase')}>{t`Erase the pupil`}</Button>
          </div>
        </form>
      )}
      {step.faultLine}
    </>
  );
}
