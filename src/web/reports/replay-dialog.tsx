import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Look } from '../../protocol/face.js';
import type { Replayable } from '../../reports/played.js';
import type { SetName } from '../../rules/kumi.js';
import { say } from '../platform/i18n.js';
import type { Captions } from '../play/replay/captions.js';
import { Replay } from '../play/replay/replay.js';
import { describeCard } from '../play/table/commentary.js';
import { cardName } from '../play/table/names.js';
import { Dialog } from '../ui/dialog.js';
import { recordsOf } from './records.js';
import './replay-dialog.css';
import { RESULT_LABELS } from './result-tile.js';

/** Some of one person's cards, of one set. */
export interface Replayed {
  readonly name: string;
  readonly look: Look;
  readonly set: SetName;
  readonly cards: readonly Replayable[];
}

/** Only one cloth is shown, so any seat will do. */
const SEAT = 1;

export function ReplayDialog(props: Replayed & { onClose: () => void }): JSX.Element {
  const { name, look, set, cards } = props;
  const rounds = useMemo(() => recordsOf(cards, SEAT), [cards]);
  const captions: Captions = {
    name: () => name,
    face: () => look,
    outcome: ({ round }) => say(RESULT_LABELS[cards[round]?.result ?? 'absent']),
    cardName,
    describeCard,
  };
  return (
    <Dialog title={t`Replay`} onClose={props.onClose}>
      <div class="own-replay">
        <Replay rounds={rounds} set={set} captions={captions} />
      </div>
    </Dialog>
  );
}
