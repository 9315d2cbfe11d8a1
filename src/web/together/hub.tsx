import type { JSX } from 'preact';
import { tableWords } from '../cloth/speech.js';
import { ReplayButton } from '../replay/button.js';
import { CardPlace } from '../table/card.js';
import type { Sheet } from '../table/sheets.js';
import type { Table } from '../table/table.js';
import { TableTools, Tool } from '../table/tools.js';
import { styleOf } from './area.js';
import type { Area } from './arrangement.js';

interface HubProps {
  table: Table;
  area: Area;
  /** Keeps the last card on show. */
  keep: boolean;
  open: (sheet: Sheet) => void;
}

/** The card and the shared tools. A touch on the card does nothing: it could be anyone's (J7). */
export function Hub({ table, area, keep, open }: HubProps): JSX.Element {
  const t = tableWords.value;
  const view = table.view.value;
  const { paused, champion, seats } = view;
  return (
    <div class={seats.length === 3 ? 'hub one-sided' : 'hub'} style={styleOf(area)}>
      <TableTools open={open} />
      <Tool
        icon="pause"
        label={t.pause}
        pressed={paused}
        onPress={champion === null ? () => table.pause?.(!paused) : undefined}
      />
      <CardPlace view={view} keep={keep} />
      <div class="over-deck">{!keep && <ReplayButton table={table} />}</div>
    </div>
  );
}
