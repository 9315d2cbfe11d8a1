import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CardChoice } from '../../../cards/deal.js';
import { navigate } from '../../platform/navigation.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import { chooseSolo } from '../../play/solo/choices.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { sprintLine, sprintPath, type SprintCards } from './sprint.js';

/** Says which cards a sprint has. The cloth has no room for the chooser, so it opens over it. */
export function CardsButton(cards: SprintCards): JSX.Element {
  const [draft, setDraft] = useState<CardChoice | null>(null);
  const close = (): void => setDraft(null);
  function confirm({ set, idea }: CardChoice): void {
    chooseSolo({ set });
    const path = sprintPath({ set, idea });
    if (path === sprintPath(cards)) close();
    else navigate(path, true);
  }
  return (
    <>
      <Button icon="settings" onClick={() => setDraft({ ...cards, level: 'mixed' })}>
        <span class="unseen">{t`Cards`} </span>
        {sprintLine(cards)}
      </Button>
      {draft && (
        <Dialog title={t`Cards`} onClose={close}>
          <CardsField
            value={draft}
            origins={['fresh']}
            kinds={[]}
            noLevel
            unfolded
            onChange={(change) => setDraft({ ...draft, ...change })}
          />
          {draft.idea && <p class="quiet">{t`A sprint on one idea sets no record.`}</p>}
          <Button primary icon="check" onClick={() => confirm(draft)}>{t`Done`}</Button>
        </Dialog>
      )}
    </>
  );
}
