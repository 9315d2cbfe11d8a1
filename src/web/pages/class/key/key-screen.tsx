import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { replaceKey } from '../../../play/classes/changes.js';
import type { ClassProps } from '../../../play/classes/open.js';
import { useStep } from '../../../play/classes/use-step.js';
import { classTitle } from '../../../play/classes/words.js';
import { isolated } from '../../../play/table/names.js';
import { Button } from '../../../ui/button.js';
import { Switch } from '../../../ui/choice.js';
import { Confirm } from '../../../ui/confirm.js';
import { Page } from '../../../ui/page.js';
import '../../../ui/paper.css';
import { KeyCard, printKey } from './key-card.js';

export function KeyScreen({
  opened,
  reload,
  isUnsaved,
}: ClassProps & { isUnsaved: boolean }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [withPasses, setWithPasses] = useState(true);
  const step = useStep();
  const replace = (): void =>
    step.run(async () => {
      await replaceKey(opened.id, withPasses);
      await reload();
      setAsking(false);
    });
  return (
    <Page
      title={t`${{ title: isolated(classTitle(opened)) }} (key)`}
      back={`#/class/${opened.id}`}
      class="printable"
    >
      <KeyCard opened={opened} isUnsaved={isUnsaved}>
        <Button primary onClick={() => printKey(opened.key)}>{t`Print`}</Button>
      </KeyCard>
      <section class="panel stack on-screen">
        <h2>{t`Has someone else seen it?`}</h2>
        {isAsking ? (
          <Confirm
            text={t`The old key will stop working, on paper and on every other device. You will need to save the new one.`}
            yes={t`Replace the key`}
            no={t`Cancel`}
            onYes={replace}
            onNo={() => setAsking(false)}
          >
            <Switch
              label={t`Replace the passes too, since the old key shows them`}
              on={withPasses}
              onChange={setWithPasses}
            />
          </Confirm>
        ) : (
          <Button onClick={() => setAsking(true)}>{t`Replace the key`}</Button>
        )}
        {step.faultLine}
      </section>
    </Page>
  );
}
