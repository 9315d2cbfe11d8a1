import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../table/table.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { Replay, replayWords } from './replay.js';

const AGAIN = 'M4 4v5h5M4.5 9A8.3 8.3 0 1 1 4 14M10.5 9v6l5-3z';

/**
 * Goes under a result, and shows nothing until the match is over. The replay is a dialog, so the
 * player stays at the table, and it closes when a rematch starts.
 */
export function ReplayButton({ table }: { table: Table }): JSX.Element | null {
  return table.view.value.phase === 'over' ? <Opener table={table} /> : null;
}

function Opener({ table }: { table: Table }): JSX.Element | null {
  const t = replayWords.value;
  const [open, setOpen] = useState(false);
  const rounds = table.rounds?.() ?? [];
  if (rounds.length === 0) return null;
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon icon={AGAIN} />
        {t.replay}
      </button>
      {open && (
        <Dialog title={t.replay} onClose={() => setOpen(false)}>
          <Replay table={table} rounds={rounds} />
        </Dialog>
      )}
    </>
  );
}
