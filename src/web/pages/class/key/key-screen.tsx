import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { KeptClass } from '../../../data/classes/kept.js';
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
import { NewPasses } from './new-passes.js';

interface KeyScreenProps extends ClassProps {
  kept: KeptClass;
  /** The last look at the server failed. */
  isStale: boolean;
}

export function KeyScreen({ opened, reload, kept, isStale }: KeyScreenProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [withPasses, setWithPasses] = useState(true);
  const step = useStep();
  const replace = (): void =>
    step.run(async () => {
      setAsking(false);
      // Even after a failure, since only the answer may have been lost.
      await replaceKey(opened.id, withPasses).finally(reload);
    });
  return (
    <Page
      title={t`${{ title: isolated(classTitle(opened)) }} (key)`}
      back={`#/class/${opened.id}`}
      class="printable"
    >
      {step.isBusy ? (
        <p class="panel" role="status">{t`Replacing the key…`}</p>
      ) : isStale && (kept.nextKey !== undefined || kept.key !== opened.key) ? (
        <p
          class="panel class-fault"
          role="alert"
        >{t`The key may have been replaced. The one that works will show here once the server answers.`}</p>
      ) : (
        <KeyCard opened={opened} isUnsaved={kept.isUnsaved === true}>
          <Button primary onClick={() => printKey(opened.key)}>{t`Print`}</Button>
        </KeyCard>
      )}
      <NewPasses kept={kept} />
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
        {kept.nextKey && !isStale && step.faultLine}
      </section>
    </Page>
  );
}
