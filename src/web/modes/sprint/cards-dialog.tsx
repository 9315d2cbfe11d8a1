import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CardChoice } from '../../../cards/deal.js';
import { navigate } from '../../platform/navigation.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import { chooseSolo } from '../../play/solo/choices.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { sprintPath, type SprintCards } from './sprint.js';

interface CardsDialogProps {
  cards: SprintCards;
  onClose: () => void;
}

/** The chooser, for which the cloth has no room. Other cards are another sprint, so they wait for Done. */
export function CardsDialog({ cards, onClose }: CardsDialogProps): JSX.Element {
  const [draft, setDraft] = useState<CardChoice>({ ...cards, level: 'mixed' });
  function confirm(): void {
    chooseSolo({ set: draft.set });
    if (sprintPath(draft) === sprintPath(cards)) onClose();
    else navigate(sprintPath(draft), true);
  }
  return (
    <Dialog title={t`Cards`} onClose={onClose}>
      <CardsField
        value={draft}
        origins={['fresh']}
        kinds={[]}
        noLevel
        unfolded
        onChange={(change) => setDraft({ ...draft, ...change })}
      />
      {draft.idea && <p class="quiet">{t`A sprint on one idea sets no record.`}</p>}
      <Button primary icon="check" onClick={confirm}>{t`Done`}</Button>
    </Dialog>
  );
}
