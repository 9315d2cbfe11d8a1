import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { ReplayButton } from '../../play/table/replay-button.js';
import { CardPlace } from '../../play/table/card.js';
import type { Sheet } from '../../play/table/table-keys.js';
import type { Table } from '../../play/table/table.js';
import { Tool } from '../../play/table/tools.js';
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
  const view = table.view.value;
  const { paused, champion, seats } = view;
  return (
    <div class={seats.length === 3 ? 'hub one-sided' : 'hub'} style={styleOf(area)}>
      <Tool icon="menu" label={t`Menu`} onPress={() => open('menu')} />
      <Tool
        icon="pause"
        label={t`Pause`}
        pressed={paused}
        onPress={champion === null ? () => table.pause?.(!paused) : undefined}
      />
      <CardPlace view={view} keep={keep} mayLook />
      <div class="over-deck">{!keep && <ReplayButton table={table} />}</div>
    </div>
  );
}
