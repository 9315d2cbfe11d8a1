import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { CLASS_LIMITS } from '../../../../protocol/class.js';
import { usableName } from '../../../ui/fields/name-field.js';
import { navigate } from '../../../platform/navigation.js';
import { enrol, makeClass, newPass, type NewClass } from '../../../play/classes/changes.js';
import { newKey } from '../../../play/classes/key.js';
import { useStep } from '../../../play/classes/use-step.js';
import { classTitle } from '../../../play/classes/words.js';
import { Button } from '../../../ui/button.js';
import { Icon } from '../../../ui/icon.js';
import { Page } from '../../../ui/page.js';
import { useLeavingQuestion } from '../../../ui/use-leaving-question.js';
import { LineField } from './line-field.js';
import { NamesField, NamesPreview } from './names-field.js';
import { useNames } from './use-names.js';

/** What was typed outlasts a slip of Back. It holds names, so it is never stored. */
const typed = { title: '', text: '' };

export function NewClassScreen(): JSX.Element {
  const [title, setTitle] = useState(typed.title);
  const names = useNames([], typed.text);
  useLayoutEffect(
    () => void Object.assign(typed, { title, text: names.text }),
    [title, names.text],
  );
  useLeavingQuestion(names.text !== '');
  const step = useStep();
  // The same list is sent under the same key, so that a lost answer makes no second class.
  const draft = useMemo<{ made?: NewClass }>(() => ({}), [title, names.names]);
  const isReady = names.names.length > 0 && !names.fault;

  function make(event: Event): void {
    event.preventDefault();
    if (!isReady) return;
    const newcomers = names.names.map(({ name }) => ({ name, pass: newPass() }));
    const made = (draft.made ??= {
      key: newKey(),
      title: usableName(title, CLASS_LIMITS.name),
      pupils: enrol(newcomers, { lastPupil: 0, pupils: [] }),
    });
    step.run(async () => {
      const id = await makeClass(made);
      Object.assign(typed, { title: '', text: '' });
      navigate(`class/${id}`, true);
    });
  }

  return (
    <Page title={t`New class`} back="#/class" wide>
      <form class="class-columns" onSubmit={make}>
        <div class="panel stack">
          <LineField
            label={t`Title (optional)`}
            fallback={classTitle({ title: '' })}
            value={title}
            onChange={setTitle}
          />
          <NamesField names={names} />
          <p class="class-promise">
            <Icon icon="lock" />
            <span>
              {t`The names are encrypted in this browser. The server knows each pupil as a number and a face.`}{' '}
              <Button bare href="#/privacy" target="_blank" rel="opener">{t`Privacy`}</Button>
            </span>
          </p>
        </div>
        <NamesPreview names={names} />
        <div class="stack class-submit">
          {step.faultLine}
          <Button primary type="submit" disabled={!isReady} aria-busy={step.isBusy}>
            {t`Make the class`}
          </Button>
        </div>
      </form>
    </Page>
  );
}
