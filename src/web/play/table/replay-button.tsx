import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hasMoves } from '../../../match/trace.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { onDemand } from '../../ui/on-demand.js';
import type { Captions } from '../replay/captions.js';
import { describeCard } from './commentary.js';
import { roundHeadline } from './headlines.js';
import { cardName, isolated, seatFace, seatName } from './names.js';
import { recordsOf } from './summary.js';
import type { Table } from './table.js';

const AGAIN = 'M4 4v5h5M4.5 9A8.3 8.3 0 1 1 4 14M10.5 9v6l5-3z';

const Replay = onDemand(async () => (await import('../replay/replay.js')).Replay);

/**
 * Shows nothing until the match is over. The replay is a dialog, so the player stays at the table,
 * and it closes when a rematch starts.
 */
export function ReplayButton({ table }: { table: Table }): JSX.Element | null {
  return recordsOf(table).some(hasMoves) ? <Opener table={table} /> : null;
}

function Opener({ table }: { table: Table }): JSX.Element {
  const [open, setOpen] = useState(false);
  useEffect(() => void Replay.load(), []);
  const captions: Captions = {
    name: (seat) => isolated(seatName(table, seat)),
    face: (seat) => seatFace(table, seat),
    outcome: (record) => roundHeadline(table, record),
    cardName,
    describeCard,
  };
  return (
    <>
      <Button icon={AGAIN} onClick={() => setOpen(true)}>
        {t`Replay`}
      </Button>
      {open && (
        <Dialog title={t`Replay`} onClose={() => setOpen(false)}>
          <Replay rounds={recordsOf(table)} set={table.view.value.set} captions={captions} />
        </Dialog>
      )}
    </>
  );
}
